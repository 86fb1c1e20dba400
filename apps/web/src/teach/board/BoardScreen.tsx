import { countAside, faultIn } from '@tenace/lessons/editing';
import { type ReactNode, useMemo } from 'react';
import { Link, Redirect } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { BoardChecks } from '../checks/BoardChecks.tsx';
import { summaryWords } from '../editor/board-words.ts';
import { type BoardEditing, lossWords, useEditing } from '../editor/editing.ts';
import { TextField } from '../editor/TextField.tsx';
import { TryButton } from '../editor/TryButton.tsx';
import { CardsPart } from './CardsPart.tsx';
import { ScriptPart } from './ScriptPart.tsx';
import './BoardScreen.css';

function TextPart({ board, change }: BoardEditing): ReactNode {
  return (
    <>
      <TextField
        label="Before the board"
        value={board.before}
        onChange={(before) => change({ ...board, before }, 'before')}
      />
      <TextField
        label="After the board, with the result"
        value={board.after}
        onChange={(after) => change({ ...board, after }, 'after')}
      />
    </>
  );
}

function CheckPart({ number, change }: BoardEditing): ReactNode {
  const { lesson } = useEditing();
  return <BoardChecks lesson={lesson} index={number - 1} onChange={change} />;
}

const PARTS = [
  { path: 'cards', name: 'Cards', Part: CardsPart },
  { path: 'script', name: 'Bidding and play', Part: ScriptPart },
  { path: 'text', name: 'Before and after', Part: TextPart },
  { path: 'check', name: 'Check', Part: CheckPart },
] as const;

export function BoardScreen({
  number,
  part,
}: {
  readonly number: number;
  readonly part: string | undefined;
}): ReactNode {
  const { lesson, edit } = useEditing();
  const board = lesson.boards[number - 1];
  const fault = useMemo(() => board && faultIn(board), [board]);
  if (!board) return <Redirect to="/" replace />;

  // After a wait, the board that was being changed may be gone, or have changed.
  const change: BoardEditing['change'] = (next, field) =>
    edit(
      ({ boards }) => ({ boards: boards.map((each, index) => (index === number - 1 && each === board ? next : each)) }),
      {
        field: field && `board ${number} ${field}`,
        news: lossWords(board, next),
      },
    );
  const { path, Part } = PARTS.find((each) => each.path === part) ?? PARTS[0];
  const neighbour = (other: number, label: string): ReactNode =>
    lesson.boards[other - 1] && (
      <Link href={`/boards/${other}/${path}`} className="button button-plain">
        {label}
      </Link>
    );
  return (
    <section className="teach-panel paper">
      <div className="teach-row">
        <div className="teach-grow">
          <h1>Board {number}</h1>
          <p className="quiet">
            <SuitText text={summaryWords(board)} />
          </p>
        </div>
        {neighbour(number - 1, 'Previous board')}
        {neighbour(number + 1, 'Next board')}
        <TryButton number={number} />
      </div>
      <nav className="teach-parts" aria-label="Parts of the board">
        {PARTS.map((each) => (
          <Link
            key={each.path}
            href={`/boards/${number}/${each.path}`}
            replace
            aria-current={each.path === path ? 'page' : undefined}
          >
            {each.name}
          </Link>
        ))}
      </nav>
      <Part board={board} number={number} change={change} />
      {fault && (path !== 'script' || countAside(board) === 0) && (
        <p className="teach-fault">This board is not ready. {fault}</p>
      )}
    </section>
  );
}
