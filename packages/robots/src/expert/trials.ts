import { type BotRequest, type Card, cardIndex, sideOf } from '@tenace/domain';
import { type CardValues, type Limit, sharedSolver } from '@tenace/solver';
import { equalsOf, type Knowledge } from '../knowledge.ts';
import type { WeightedLayout } from '../sampler/sampler.ts';
import type { Trial } from './evaluation.ts';
import { Hindsight } from './hindsight.ts';

/** Cards that are equals, highest first. One of them is solved for all. */
export type Run = readonly [Card, ...Card[]];

export const runsOf = (known: Knowledge): Run[] =>
  known.legal.flatMap((card): Run[] => {
    const [top, ...rest] = equalsOf(known, card);
    return top === card ? [[card, ...rest]] : [];
  });

interface Solution {
  readonly tricks: CardValues;
  readonly credence: number;
}

/** Solves the layouts of one turn. The runs asked about may become fewer, but never more. */
export class TrialSolver {
  readonly #known: Knowledge;
  readonly #limit: Limit;
  /** In an ending the same few layouts keep coming back. */
  readonly #solved = new Map<string, Solution>();
  readonly #hindsight: Hindsight;
  #guess: number | undefined;

  constructor(request: BotRequest, known: Knowledge, limit: Limit) {
    this.#hindsight = new Hindsight(request, known, limit);
    this.#known = known;
    this.#limit = limit;
  }

  solve(layout: WeightedLayout, runs: readonly Run[]): Trial {
    const key = layout.dealt.join();
    const solved = this.#solved.get(key) ?? this.#judge(layout, runs);
    this.#solved.set(key, solved);
    const tricks = Object.fromEntries(runs.flat().map((card) => [card, solved.tricks[card]]));
    return { layout, weight: layout.weight * solved.credence, tricks };
  }

  #judge(layout: WeightedLayout, runs: readonly Run[]): Solution {
    const { declaring, won, contract } = this.#known;
    const solver = sharedSolver().setUp(layout, this.#limit);
    const tricks: CardValues = {};
    let value = this.#guess;
    let best = 0;
    for (const run of runs) {
      // Most cards take as many tricks as the one before, which two yes-or-no questions confirm.
      value = solver.tricks(value, cardIndex(run[0]));
      best = Math.max(best, value);
      for (const card of run)
        tricks[card] = won[sideOf(contract.declarer)] + (declaring ? value : solver.tricksLeft - value);
    }
    this.#guess = (3 * (this.#guess ?? best) + best) / 4;
    return { tricks, credence: this.#hindsight.credenceOf(layout, best) };
  }
}
