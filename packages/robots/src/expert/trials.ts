import { type Card, cardIndex, sideOf } from '@tenace/domain';
import { type CardValues, type Limit, sharedSolver } from '@tenace/solver';
import { equalsOf, type Knowledge } from '../knowledge.ts';
import type { WeightedLayout } from '../sampler/sampler.ts';
import type { Trial } from './evaluation.ts';

/** Cards that are equals, highest first. One of them is solved for all. */
export type Run = readonly [Card, ...Card[]];

export const runsOf = (known: Knowledge): Run[] =>
  known.legal
    .map((card) => equalsOf(known, card) as unknown as Run)
    .filter(([top], index) => top === known.legal[index]);

/** Solves the layouts of one turn. The runs asked about may become fewer, but never more. */
export class TrialSolver {
  readonly #known: Knowledge;
  readonly #limit: Limit;
  /** In an ending the same few layouts keep coming back. */
  readonly #solved = new Map<string, CardValues>();
  #guess: number | undefined;

  constructor(known: Knowledge, limit: Limit) {
    this.#known = known;
    this.#limit = limit;
  }

  solve(layout: WeightedLayout, runs: readonly Run[]): Trial {
    const key = layout.dealt.join();
    const solved = this.#solved.get(key) ?? this.#values(layout, runs);
    this.#solved.set(key, solved);
    const tricks = Object.fromEntries(runs.flat().map((card) => [card, solved[card]]));
    return { layout, weight: layout.weight, tricks };
  }

  #values(layout: WeightedLayout, runs: readonly Run[]): CardValues {
    const { declaring, won, contract } = this.#known;
    const solver = sharedSolver().setUp(layout, this.#limit);
    const values = solver.cardValues(
      runs.map(([top]) => cardIndex(top)),
      this.#guess,
    );
    const best = Math.max(...values);
    this.#guess = (3 * (this.#guess ?? best) + best) / 4;
    const total = (tricks: number): number =>
      won[sideOf(contract.declarer)] + (declaring ? tricks : solver.tricksLeft - tricks);
    return Object.fromEntries(runs.flatMap((run, index) => run.map((card) => [card, total(values[index] as number)])));
  }
}
