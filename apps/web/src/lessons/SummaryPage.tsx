import type { LessonResult, LessonSummary } from '@tenace/api';
import { isClassLesson } from '@tenace/lessons';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { HOST } from '#host';
import { useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import ClassTraveller from '../classes/ClassTraveller.tsx';
import { SendResults } from '../classes/sent/SendResults.tsx';
import { reviewPath } from '../review/paths.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { LessonFrame } from './LessonFrame.tsx';
import { LessonText } from './LessonText.tsx';
import { answerWords, resultWords } from './words.ts';

function tally({ boards, board_count, game_over }: LessonSummary): string {
  const answers = boards.flatMap((board) => board.answers);
  const right = answers.filter(({ is_right }) => is_right).length;
  const played = game_over
    ? 'You have finished the lesson.'
    : `You have played ${boards.length} of ${counted(board_count, 'board')}.`;
  if (answers.length === 0) return played;
  return `${played} You answered ${right} of ${counted(answers.length, 'question')} correctly the first time.`;
}

function BoardSummary({
  lesson,
  result,
}: {
  readonly lesson: LessonSummary;
  readonly result: LessonResult;
}): ReactNode {
  const [showsClass, setShowsClass] = useState(false);
  const gameId = lesson.game_id;
  return (
    <section className="paper">
      <h2>
        <SuitText text={`Board ${result.board}: ${resultWords(result)}`} />
      </h2>
      {result.answers.map((answer, place) => (
        <div key={place} className="lessons-answer" data-right={answer.is_right}>
          <LessonText text={answer.prompt} />
          <b>
            <SuitText text={answerWords(answer)} />
          </b>
          <LessonText text={answer.reason} />
        </div>
      ))}
      <div className="lessons-buttons">
        <Link href={reviewPath(gameId, result.board)} className="button button-plain">
          Review board {result.board}
        </Link>
        {HOST.kind === 'server' && isClassLesson(lesson.lesson_id) && (
          <Button onClick={() => setShowsClass(true)}>How the class did</Button>
        )}
        {result.assisted && <span className="quiet">Assisted</span>}
      </div>
      {showsClass && (
        <Dialog title={`Board ${result.board}`} onClose={() => setShowsClass(false)}>
          <ClassTraveller gameId={gameId} board={result.board} />
        </Dialog>
      )}
    </section>
  );
}

export default function SummaryPage({ gameId }: { readonly gameId: string }): ReactNode {
  const { reply, error } = useReply('lessonSummary', { game_id: gameId });
  if (!reply) return error && <Notice title={error.message} />;
  return (
    <LessonFrame title={reply.title}>
      <section className="paper">
        <h2>How you did</h2>
        <p>{tally(reply)}</p>
        <div className="lessons-buttons">
          <Link href={reply.game_over ? '/lessons' : `/games/${gameId}`} className="button button-primary">
            {reply.game_over ? 'More lessons' : 'Carry on'}
          </Link>
        </div>
      </section>
      {HOST.kind === 'browser' && reply.boards.length > 0 && <SendResults gameId={gameId} />}
      {reply.boards.map((result) => (
        <BoardSummary key={result.board} lesson={reply} result={result} />
      ))}
    </LessonFrame>
  );
}
