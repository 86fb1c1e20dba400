import type { LessonResult, LessonSummary } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { reviewPath } from '../review/paths.ts';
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

function BoardSummary({ gameId, result }: { readonly gameId: string; readonly result: LessonResult }): ReactNode {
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
        {result.assisted && <span className="quiet">Assisted</span>}
      </div>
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
      {reply.boards.map((result) => (
        <BoardSummary key={result.board} gameId={gameId} result={result} />
      ))}
    </LessonFrame>
  );
}
