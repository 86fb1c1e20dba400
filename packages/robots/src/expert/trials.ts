import { type BotRequest, type Card, cardIndex, sideOf, suitOf, tricksNeeded } from '@tenace/domain';
import { type CardValues, type Limit, sharedSolver } from '@tenace/solver';
import { isFirstRound } from '../carding/signals.ts';
import { equalsOf, type Knowledge } from '../knowledge.ts';
import type { WeightedLayout } from '../sampler/sampler.ts';
import type { Evaluation, Trial } from './evaluation.ts';
import { guessGivenAway, guessSettledByAce } from './frozen-suits.ts';
import { Hindsight } from './hindsight.ts';
import { chanceOfSlip } from './slips.ts';

/** Cards that are equals, highest first. One of them is solved for all. */
export type Run = readonly [Card, ...Card[]];

export const runsOf = (known: Knowledge): Run[] =>
  known.legal.flatMap((card): Run[] => {
    const [top, ...rest] = equalsOf(known, card);
    return top === card ? [[card, ...rest]] : [];
  });

/** How much of a slip's chance to count on: good defenders read more than the model of them does. */
const FAITH_IN_SLIPS = 0.15;
/** Declarer looks for a slip only while the contract has made on no more than this share of the layouts. */
const DESPERATE = 1 / 3;

interface Solution extends Pick<Trial, 'tricks' | 'chances'> {
  readonly credence: number;
}

/** Solves the layouts of one turn. The runs asked about may become fewer, but never more. */
export class TrialSolver {
  readonly #known: Knowledge;
  readonly #limit: Limit;
  /** In an ending the same few layouts keep coming back. */
  readonly #solved = new Map<string, Solution>();
  readonly #hindsight: Hindsight;
  readonly #evaluation: Evaluation;
  #guess: number | undefined;
  #made = 0;

  constructor(request: BotRequest, known: Knowledge, evaluation: Evaluation, limit: Limit) {
    this.#evaluation = evaluation;
    this.#hindsight = new Hindsight(request, known, limit);
    this.#known = known;
    this.#limit = limit;
  }

  /** Whether the layouts so far leave declarer good enough chances without a slip. */
  get hasFairChances(): boolean {
    return this.#known.declaring && this.#made > DESPERATE * this.#solved.size;
  }

  solve(layout: WeightedLayout, runs: readonly Run[]): Trial {
    const key = layout.dealt.join();
    const solved = this.#solved.get(key) ?? this.#judge(layout, runs);
    this.#solved.set(key, solved);
    const tricks = Object.fromEntries(runs.flat().map((card) => [card, solved.tricks[card]]));
    return { layout, weight: layout.weight * solved.credence, tricks, chances: solved.chances };
  }

  #judge(layout: WeightedLayout, runs: readonly Run[]): Solution {
    const { declaring, won, contract } = this.#known;
    // What one layout teaches seldom serves another, and a small table is a quicker one.
    sharedSolver().forget();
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
    return {
      tricks,
      chances: this.#chancesOn(layout, runs, tricks),
      credence: this.#hindsight.credenceOf(layout, best),
    };
  }

  #chancesOn(layout: WeightedLayout, runs: readonly Run[], tricks: CardValues): CardValues {
    const known = this.#known;
    const onTable = known.current.cards.length;
    if (onTable > (known.declaring ? 0 : 1)) return {};
    const { worth } = this.#evaluation;
    const needed = tricksNeeded(known.contract);
    const makes = runs.some(([top]) => (tricks[top] as number) >= needed);
    this.#made += Number(makes);
    if ((known.declaring && makes) || this.hasFairChances) return {};

    const chanceOf = (card: Card, total: number): number => {
      if (!known.declaring) {
        const guessLost = onTable === 0 ? guessGivenAway : guessSettledByAce;
        const lost = isFirstRound(known, suitOf(card)) ? guessLost(layout, cardIndex(card)) : 0;
        return lost * (worth(total) - worth(Math.max(0, total - 1)));
      }
      if (total !== needed - 1) return 0;
      const chance = chanceOfSlip(layout, cardIndex(card), needed - known.won[sideOf(known.turn)], this.#limit);
      return FAITH_IN_SLIPS * chance * (worth(needed) - worth(total));
    };
    return Object.fromEntries(
      runs.flatMap((run) => {
        const chance = chanceOf(run[0], tricks[run[0]] as number);
        return run.map((card) => [card, chance]);
      }),
    );
  }
}
