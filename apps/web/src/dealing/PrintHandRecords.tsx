import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { counted } from '../bridge/words.ts';
import { useLongJob } from '../systems/editor-worker/useJob.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { BOARDS_ON_A_PAGE, HandRecords } from './HandRecords.tsx';
import { JobProgress } from './JobProgress.tsx';
import { type GivenBoard, type NumberedBoard, numbered } from './unplayed.ts';

/** More boards than this are solved and printed a part at a time. */
const MOST_AT_ONCE = 5 * BOARDS_ON_A_PAGE;

interface PrintProps {
  /** Heads each page, unless the person changes it. */
  readonly title: string;
  readonly boards: readonly GivenBoard[];
}

interface SolvedProps extends PrintProps {
  readonly boards: readonly NumberedBoard[];
  readonly onStop: () => void;
}

/** Solves the boards as it appears. Until it goes, their records are all that the browser prints. */
function Solved({ title, boards, onStop }: SolvedProps): ReactNode {
  const { output: tables, error, share = 0, start } = useLongJob('solveDeals');
  const solve = useEffectEvent(() => start({ deals: boards.map(({ deal }) => deal) }));
  useEffect(() => solve(), []);
  if (error) return <p role="alert">{error}</p>;
  if (!tables) return <JobProgress verb="Solved" share={share} boards={boards.length} onStop={onStop} />;
  const unsolved = tables.filter((table) => !table).length;
  return (
    <>
      <p role="status">
        {counted(boards.length, 'board')} on {counted(Math.ceil(boards.length / BOARDS_ON_A_PAGE), 'page')} of A4 or
        Letter.{unsolved > 0 && ` ${counted(unsolved, 'board')} took too long to solve, and will show no par.`}
      </p>
      <Button kind="primary" onClick={() => print()}>
        Print
      </Button>
      {createPortal(<HandRecords title={title} boards={boards} tables={tables} />, document.body)}
    </>
  );
}

function PrintDialog({ title, boards, onClose }: PrintProps & { readonly onClose: () => void }): ReactNode {
  const [heading, setHeading] = useState(title);
  const [from, setFrom] = useState(0);
  const firsts = [...boards.keys()].filter((place) => place % MOST_AT_ONCE === 0);
  const part = numbered(boards).slice(from, from + MOST_AT_ONCE);
  return (
    <Dialog title="Hand records" onClose={onClose}>
      <label className="records-field">
        Heading
        <input value={heading} maxLength={200} onChange={({ target }) => setHeading(target.value)} />
      </label>
      {firsts.length > 1 && (
        <label className="records-field">
          Which of the {boards.length} boards
          <select value={from} onChange={({ target }) => setFrom(Number(target.value))}>
            {firsts.map((first) => (
              <option key={first} value={first}>
                {first + 1} to {Math.min(first + MOST_AT_ONCE, boards.length)}
              </option>
            ))}
          </select>
        </label>
      )}
      <Solved key={part.map(({ deal }) => deal).join()} title={heading} boards={part} onStop={onClose} />
    </Dialog>
  );
}

/** A button that solves the boards in a worker, and prints their hand records. */
export function PrintHandRecords({ title, boards }: PrintProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={boards.length === 0} onClick={() => setOpen(true)}>
        Print hand records
      </Button>
      {open && <PrintDialog title={title} boards={boards} onClose={() => setOpen(false)} />}
    </>
  );
}
