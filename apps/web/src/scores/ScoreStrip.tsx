import type { PlayState } from '@tenace/api';
import { CHICAGO_DEALS, sideOf } from '@tenace/domain';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { DuplicateScore } from './GameScore.tsx';
import { WeTheySheet } from './WeTheySheet.tsx';
import { MODE_NAMES, standingWords, weAndThey } from './words.ts';
import './ScoreStrip.css';

const DrillStrip = lazy(() => import('../drills/DrillStrip.tsx'));

function linesOf({ mode, sheet, running_score: score, board_count, user_position }: PlayState): [string, string] {
  if (sheet) {
    const stage = mode === 'chicago' ? `Chicago, ${sheet.deals + 1} of ${CHICAGO_DEALS}` : 'Rubber';
    return [stage, `Part-score: ${weAndThey(sheet.part_score, sideOf(user_position))}`];
  }
  const stage = `${MODE_NAMES[mode]}, ${(score?.boards ?? 0) + 1} of ${board_count}`;
  return [stage, score?.boards ? `So far: ${standingWords(mode, score)}` : 'No score yet'];
}

/** The part-scores or the running score, in sight while a board is played. A tap opens the whole score. */
export function ScoreStrip(): ReactNode {
  const { state, scene } = useTable();
  const [open, setOpen] = useState(false);
  // The state has the board's score before its last cards are on the screen.
  const [shown, setShown] = useState(state);
  if (state.phase !== 'finished' && shown !== state) setShown(state);
  if (state.drill && scene.phase !== 'finished')
    return (
      <Suspense fallback={<div className="score-strip" />}>
        <DrillStrip drill={state.drill} />
      </Suspense>
    );
  if (state.mode === 'practice' || scene.phase === 'finished' || shown.phase === 'finished') return null;
  const [stage, score] = linesOf(shown);
  const lastBoard = shown.running_score?.last_board ?? null;
  return (
    <>
      <button
        type="button"
        className="score-strip"
        aria-haspopup="dialog"
        disabled={!shown.sheet && lastBoard === null}
        onClick={() => setOpen(true)}
      >
        <span>{stage}</span> <b>{score}</b>
      </button>
      {open && (
        <Dialog title={shown.sheet ? 'Score sheet' : `Board ${lastBoard}`} onClose={() => setOpen(false)}>
          {shown.sheet && <WeTheySheet sheet={shown.sheet} us={sideOf(shown.user_position)} board={shown.board} />}
          {lastBoard !== null && <DuplicateScore state={shown} board={lastBoard} />}
        </Dialog>
      )}
    </>
  );
}
