import type { Drill } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { useReply } from '../api/useReply.ts';
import { impWords } from '../scores/words.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import DrillScore from './DrillScore.tsx';
import { DRILL_NAMES } from './words.ts';

/** The running total, in sight while a board is played. A tap opens the last board's score. */
export default function DrillStrip({ drill }: { readonly drill: Drill }): ReactNode {
  const { state } = useTable();
  const [open, setOpen] = useState(false);
  const last = state.board - 1;
  // The total has this board's score before its last cards are on the screen.
  const mayAsk = last > 0 && state.phase !== 'finished';
  const { reply } = useReply('traveller', mayAsk ? { game_id: state.game_id, board: last } : null, {
    revision: 'in play',
    isUnfinished: ({ running_score }) => running_score.waiting > 0,
  });
  const [score, setScore] = useState(reply?.running_score);
  if (reply && reply.running_score !== score) setScore(reply.running_score);
  return (
    <>
      <button
        type="button"
        className="score-strip"
        aria-haspopup="dialog"
        disabled={!score}
        onClick={() => setOpen(true)}
      >
        <span>{DRILL_NAMES[drill]}</span>{' '}
        <b>{score ? `So far: ${impWords(score.points)}` : last > 0 ? '…' : 'No score yet'}</b>
      </button>
      {open && (
        <Dialog title={`Board ${last}`} onClose={() => setOpen(false)}>
          <DrillScore state={state} drill={drill} board={last} />
        </Dialog>
      )}
    </>
  );
}
