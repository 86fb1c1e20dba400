import { displayHand, parseDeal } from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { faultIn } from '@tenace/lessons/editing';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { summaryWords } from './board-words.ts';
import { useEditing } from './editing.ts';
import { MoveButtons, moved } from './MoveButtons.tsx';

interface BoardLineProps {
  readonly board: LessonBoard;
  readonly number: number;
}

/** Finding a fault plays the script through, which must not happen for every board at each keystroke. */
export const BoardLine: NamedExoticComponent<BoardLineProps> = memo(function Line({
  board,
  number,
}: BoardLineProps): ReactNode {
  const fault = faultIn(board);
  return (
    <span className="teach-grow teach-lines">
      <span>
        <b>Board {number}</b> <SuitText text={displayHand(parseDeal(board.deal)[board.seat])} />
      </span>
      <span className="quiet">
        <SuitText text={summaryWords(board)} />
      </span>
      {fault && <span className="teach-fault">{fault}</span>}
    </span>
  );
});

export function BoardList(): ReactNode {
  const { lesson, edit } = useEditing();
  const { boards } = lesson;
  const remove = (index: number): void =>
    edit(() => ({ boards: boards.toSpliced(index, 1) }), { news: `Removed board ${index + 1}. Undo takes this back.` });
  if (boards.length === 0) return <p>The lesson has no boards yet.</p>;
  return (
    <ol className="teach-list" aria-label="Boards">
      {boards.map((board, index) => (
        <li key={index}>
          <BoardLine board={board} number={index + 1} />
          <div className="teach-row">
            <Link href={`/boards/${index + 1}`} className="button button-plain" aria-label={`Edit board ${index + 1}`}>
              Edit
            </Link>
            <MoveButtons
              name={`board ${index + 1}`}
              index={index}
              count={boards.length}
              onMove={(to) => edit(() => ({ boards: moved(boards, index, to) }))}
              onRemove={() => remove(index)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}
