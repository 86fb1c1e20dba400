import { skipToken, useQuery } from '@tanstack/react-query';
import type { LessonBoardToCheck } from '@tenace/coach';
import { type LessonFinding, type Remedy, withRemedy } from '@tenace/coach/lesson-findings';
import type { Lesson, LessonBoard } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { Button } from '../../ui/Button.tsx';
import { checkInWorker } from './checker.ts';
import './BoardChecks.css';

interface Props {
  readonly lesson: Lesson;
  readonly index: number;
  readonly onChange: (board: LessonBoard) => void;
}

/** Without the words, so that typing starts no check. */
function jobOf({ systems, scoring }: Lesson, board: LessonBoard): LessonBoardToCheck {
  const questions = board.questions.map((question) => ({ ...question, prompt: '', reason: '' }));
  return { systems, scoring, board: { ...board, before: '', after: '', notes: [], questions } };
}

const placeOf = ({ auction }: LessonBoard, step: number): string =>
  step < auction.length ? `Call ${step + 1}` : `Trick ${Math.floor((step - auction.length) / 4) + 1}`;

function Finding(props: {
  readonly place: string;
  readonly finding: LessonFinding;
  readonly onRemedy: (remedy: Remedy) => void;
}): ReactNode {
  const { text, remedy } = props.finding;
  return (
    <li>
      <p>
        <b>{props.place}.</b> <SuitText text={text} />
      </p>
      {remedy && (
        <Button onClick={() => props.onRemedy(remedy)}>
          <span>
            <SuitText text={remedy.text} />
          </span>
        </Button>
      )}
    </li>
  );
}

function summaryOf(board: LessonBoard, findings: readonly LessonFinding[]): string {
  if (findings.length > 0) return `${counted(findings.length, 'warning')}.`;
  if (board.questions.some(({ step }) => step >= board.auction.length))
    return 'No warnings. The calls fit the systems, and the questions hold up.';
  return board.auction.length > 0 ? 'No warnings. The calls fit the systems.' : 'There is no script to check yet.';
}

/** Checks one board whenever its cards, script or answers change. An old finding is never shown for a new board. */
export function BoardChecks({ lesson, index, onChange }: Props): ReactNode {
  const board = lesson.boards[index];
  const job = board && jobOf(lesson, board);
  const { data, error, refetch } = useQuery({
    // As text, because the order of a pack's files matters, and a key's fields are sorted.
    queryKey: ['board-checks', JSON.stringify(job)],
    queryFn: job ? ({ signal }) => checkInWorker(job, signal) : skipToken,
    staleTime: Number.POSITIVE_INFINITY,
    networkMode: 'always',
    retry: false,
  });
  if (!board) return null;
  return (
    <section className="board-checks" aria-label="Checks">
      <p role="status">{data ? summaryOf(board, data) : (error?.message ?? 'Checking this board…')}</p>
      {error && <Button onClick={() => refetch()}>Check again</Button>}
      {!data && !error && <progress aria-label="Checking this board" />}
      <ul>
        {data?.map((finding) => (
          <Finding
            key={`${finding.step} ${finding.kind}`}
            place={placeOf(board, finding.step)}
            finding={finding}
            onRemedy={(remedy) => onChange(withRemedy(board, remedy))}
          />
        ))}
      </ul>
    </section>
  );
}
