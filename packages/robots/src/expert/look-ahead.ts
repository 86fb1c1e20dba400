import { cardIndex, sideOf } from '@tenace/domain';
import type { Limit } from '@tenace/solver';
import type { Knowledge } from '../knowledge.ts';
import { AlphaMu, MOST_WORLDS } from './alpha-mu.ts';
import type { Evaluation, Trial } from './evaluation.ts';
import type { Run } from './trials.ts';

const ENDING_TRICKS = 6;
/** How many of declarer's later cards are played blind, in each deeper search. */
const DEPTHS = [1, 3, 5, 9] as const;
/** Positions in all, so that the result does not depend on the machine. */
const BUDGET = 30_000;

export const isDeclarersEnding = (known: Knowledge): boolean =>
  known.declaring && 13 - known.finished.length <= ENDING_TRICKS;

/** The first different layouts, each with the weight of all its copies. */
function distinct(trials: readonly Trial[]): Trial[] {
  const merged = new Map<string, Trial>();
  for (const trial of trials) {
    const key = trial.layout.dealt.join();
    const copy = merged.get(key);
    if (!copy && merged.size === MOST_WORLDS) break;
    merged.set(key, { ...trial, weight: trial.weight + (copy?.weight ?? 0) });
  }
  return [...merged.values()];
}

/** Sets each card's `guessCosts` from ever deeper searches, until one throws SearchStopped. Every trial must hold every run. */
export function lookAhead(known: Knowledge, evaluation: Evaluation, runs: readonly Run[], limit: Limit): void {
  const trials = distinct(evaluation.trials);
  if (trials.length < 2) return;
  const worlds = trials.map((trial, index) => ({ ...trial, bit: 1 << index }));
  const weightOf = (set: number): number => worlds.reduce((sum, { bit, weight }) => sum + (set & bit ? weight : 0), 0);
  const search = new AlphaMu((trials[0] as Trial).layout, BUDGET, limit);
  const won = known.won[sideOf(known.turn)];

  const costOf = ([card]: Run, depth: number): number => {
    let cost = 0;
    for (let total = won + 1; total <= 13; total++) {
      const hopeful = worlds.filter(({ tricks }) => (tricks[card] as number) >= total);
      const seeing = hopeful.reduce((sum, { weight }) => sum + weight, 0);
      const blind = Math.max(...search.after(cardIndex(card), hopeful, total - won, depth).map(weightOf));
      cost += (seeing - blind) * (evaluation.worth(total) - evaluation.worth(total - 1));
    }
    return cost / weightOf(-1);
  };

  for (const depth of DEPTHS) {
    const costs = runs.map((run) => [run, costOf(run, depth)] as const);
    for (const [run, cost] of costs) for (const card of run) evaluation.guessCosts.set(card, cost);
  }
}
