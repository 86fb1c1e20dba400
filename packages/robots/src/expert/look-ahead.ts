import { cardIndex, sideOf, tricksNeeded } from '@tenace/domain';
import type { Limit } from '@tenace/solver';
import type { Knowledge } from '../knowledge.ts';
import { AlphaMu } from './alpha-mu.ts';
import type { Evaluation, Trial } from './evaluation.ts';
import { MOST_WORLDS, setOf } from './fronts.ts';
import type { Run } from './trials.ts';

const ENDING_TRICKS = 6;
/** How many of declarer's later cards are played blind, in each deeper search. */
const DEPTHS = [1, 3, 5, 9] as const;
/** Positions in all, so that the result does not depend on the machine. */
const BUDGET = 30_000;

export const isDeclarersEnding = (known: Knowledge): boolean =>
  known.declaring && 13 - known.finished.length <= ENDING_TRICKS;

/** The first different layouts, each with the weight of all that look alike to declarer and have its results. */
function distinct(trials: readonly Trial[]): Trial[] {
  const merged = new Map<string, Trial>();
  for (const trial of trials) {
    const key = `${trial.layout.pattern} ${Object.values(trial.tricks)}`;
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
  const worlds = trials.map((trial, index) => ({ bit: 1 << index, ...trial }));
  const weightOf = (set: number): number => worlds.reduce((sum, { bit, weight }) => sum + (set & bit ? weight : 0), 0);
  const search = new AlphaMu((trials[0] as Trial).layout, BUDGET, limit);
  const won = known.won[sideOf(known.turn)];

  /** For each total, the share of the layouts on which it rests on a guess. */
  const guessesAfter = ([card]: Run, depth: number): number[] =>
    Array.from({ length: 14 }, (_, total) => {
      const hopeful = worlds.filter(({ tricks }) => (tricks[card] as number) >= total);
      if (total <= won || hopeful.length < 2) return 0;
      const blind = Math.max(...search.after(cardIndex(card), hopeful, total - won, depth).map(weightOf));
      return (weightOf(setOf(hopeful)) - blind) / weightOf(-1);
    });
  const stepTo = (total: number): number => evaluation.worth(total) - evaluation.worth(Math.max(0, total - 1));

  for (const depth of DEPTHS) {
    for (const [run, guesses] of runs.map((each) => [each, guessesAfter(each, depth)] as const)) {
      for (const card of run) {
        evaluation.guessCosts.set(
          card,
          guesses.reduce((cost, share, total) => cost + share * stepTo(total), 0),
        );
        evaluation.guessChances.set(card, guesses[tricksNeeded(known.contract)] as number);
      }
    }
    // Declarer has two cards to play to each trick, and no choice in the last.
    if (depth >= 2 * (12 - known.finished.length) - 1) return;
  }
}
