import { type BotRequest, cardIndex, seatIndex, sideOf } from '@tenace/domain';
import { holdingsOf, type Layout, type Limit, sharedSolver } from '@tenace/solver';
import { type Knowledge, playedBy } from '../knowledge.ts';
import { type Moment, momentsOf } from '../sampler/play-traits.ts';
import type { WeightedLayout } from '../sampler/sampler.ts';

/** Earlier positions cost more to solve with every trick, so only the latest are looked at, and none of the first. */
const CARDS_BACK = 8;
const FIRST_CARD = 8;
/** What is left of a layout's weight for each card with which another player would have thrown a trick away. */
const AFTER_A_SLIP = 0.35;

/** Weighs a layout by whether the other players' recent cards would have been good ones on it. */
export class Hindsight {
  readonly #moments: readonly (Moment & { readonly gone: readonly number[] })[];
  readonly #limit: Limit;

  constructor(request: BotRequest, known: Knowledge, limit: Limit) {
    const recent = momentsOf(request, known.contract).slice(FIRST_CARD).slice(-CARDS_BACK);
    const first = recent.findIndex((moment) => isByAnother(moment));
    this.#moments = (first < 0 ? [] : recent.slice(first))
      .map((moment) => ({ ...moment, gone: holdingsOf(playedBy(moment)) }))
      .reverse();
    this.#limit = limit;
  }

  /** The share of its weight that a layout keeps. `total` is declarer's, with best play from now on. */
  credenceOf(layout: WeightedLayout, total: number): number {
    let credence = 1;
    let later = total;
    for (const moment of this.#moments) {
      const solver = sharedSolver().setUp(layoutAt(layout, moment, moment.gone), this.#limit);
      const declaring = sideOf(moment.contract.declarer);
      const sign = sideOf(moment.turn) === declaring ? 1 : -1;
      const future = later - moment.won[declaring];
      const taken = sign > 0 ? future : solver.tricksLeft - future;
      let lost = 0;
      while (solver.canTake(taken + lost + 1)) lost++;
      if (lost > 0 && isByAnother(moment)) credence *= AFTER_A_SLIP;
      later += sign * lost;
    }
    return credence;
  }
}

const isByAnother = ({ view, turn, contract }: Moment): boolean =>
  view.seat === contract.declarer ? sideOf(turn) !== sideOf(view.seat) : turn !== view.seat;

const layoutAt = ({ dealt, trumps }: WeightedLayout, { current }: Moment, gone: readonly number[]): Layout => ({
  holdings: dealt.map((mask, index) => mask & ~(gone[index] as number)),
  trumps,
  leader: seatIndex(current.leader),
  trick: current.cards.map(cardIndex),
});
