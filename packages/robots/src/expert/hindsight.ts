import { type BotRequest, cardIndex, masksOf, seatIndex, sideOf } from '@tenace/domain';
import { type Layout, type Limit, sharedSolver } from '@tenace/solver';
import { type Knowledge, playedBy } from '../knowledge.ts';
import { type Moment, momentsOf } from '../sampler/play-traits.ts';
import type { WeightedLayout } from '../sampler/sampler.ts';

/** Earlier positions cost more to solve with every trick, so only the latest are looked at, and none of the first. */
const CARDS_BACK = 8;
const FIRST_CARD = 10;
/** What is left of a layout's weight for each card with which another player would have thrown a trick away. */
const AFTER_A_SLIP = 0.5;

interface Step extends Moment {
  readonly gone: readonly number[];
}

const isByAnother = ({ view, turn }: Moment): boolean => turn !== view.seat;

const layoutAt = ({ dealt, trumps }: WeightedLayout, { current, gone }: Step): Layout => ({
  holdings: dealt.map((mask, index) => mask & ~(gone[index] as number)),
  trumps,
  leader: seatIndex(current.leader),
  trick: current.cards.map(cardIndex),
});

/**
 * Weighs a defender's layout by whether the others' recent cards would have been good ones on it. Declarer's layouts
 * are left alone: in recorded play, the defenders' slips said nothing that their habits had not.
 */
export class Hindsight {
  readonly #known: Knowledge;
  /** The latest first. */
  readonly #steps: readonly Step[];
  readonly #limit: Limit;

  constructor(request: BotRequest, known: Knowledge, limit: Limit) {
    const recent = known.declaring ? [] : momentsOf(request, known.contract).slice(FIRST_CARD).slice(-CARDS_BACK);
    this.#known = known;
    this.#steps = recent.map((moment) => ({ gone: masksOf(playedBy(moment)), ...moment })).reverse();
    this.#limit = limit;
  }

  /** The share of its weight that a layout keeps. `guess` is at the tricks that the defenders have yet to take. */
  credenceOf(layout: WeightedLayout, guess: number): number {
    if (this.#steps.length === 0) return 1;
    const defence = sideOf(this.#known.turn);
    let total = this.#known.won[defence] + sharedSolver().setUp(layout, this.#limit).tricks(guess);
    let credence = 1;
    for (const step of this.#steps) {
      const solver = sharedSolver().setUp(layoutAt(layout, step), this.#limit);
      const defends = sideOf(step.turn) === defence;
      const toCome = total - step.won[defence];
      const taken = defends ? toCome : solver.tricksLeft - toCome;
      let lost = 0;
      while (solver.canTake(taken + lost + 1)) lost++;
      if (lost > 0 && isByAnother(step)) credence *= AFTER_A_SLIP;
      total += defends ? lost : -lost;
    }
    return credence;
  }
}
