import {
  type BotRequest,
  cardIndex,
  DEFAULT_THINK_MS,
  FOUR,
  holdingAt,
  holdingMask,
  lengthOf,
  masksOf,
  type Random,
  SUITS,
  seatIndex,
  sequencesOf,
  withoutCards,
} from '@tenace/domain';
import { type Layout, trumpsIndex } from '@tenace/solver';
import { hiddenSeats, type Knowledge, knowledgeOf, playedBy } from '../knowledge.ts';
import { Dealer, everyDeal } from './dealer.ts';
import { Likelihood, type SamplingRequest } from './likelihood.ts';
import { Spread, totalWeight, type WeightedDeal } from './spread.ts';

/** One way that the cards may lie now. */
export interface WeightedLayout extends Layout {
  /** All four hands as they were dealt, in the form of `holdings`. */
  readonly dealt: readonly number[];
  /** How much it counts beside the others. */
  readonly weight: number;
  /**
   * The same for layouts that differ only in which of some touching cards each hidden hand has. Their results may still
   * differ, since the higher card decides which hand wins a trick.
   */
  readonly pattern: string;
}

/** Layouts are picked in batches, each from a pool of deals. Weighing a deal is far cheaper than solving it. */
const POOL = { usual: 320, hurried: 128 } as const;
/** With less than this, the time goes further on solving than on a large pool. */
const HURRY = { thinkMs: 250, samples: 8 } as const;
/** After the first tricks a layout is quick to solve, so each pool is made to go further. */
const BATCH = { early: 16, later: 40, earlyTricks: 3 } as const;
/** With no more deals than this, each is weighed, and none is left to chance. */
const MOST_LISTED = 1000;
/** A list that leaves out no more than this share of the chances counts as whole. */
const NEGLIGIBLE = 0.002;

export const isHurried = ({ samples, thinkMs = DEFAULT_THINK_MS }: BotRequest): boolean =>
  samples === undefined ? thinkMs < HURRY.thinkMs : samples < HURRY.samples;

/** Declarer's two best fits, where a bad split decides most. */
function keySuitsOf(known: Knowledge, { hand, dummy }: BotRequest, unseen: readonly number[]): number[] {
  const fits = SUITS.map((suit) => lengthOf(holdingMask([...hand, ...(dummy ?? [])], suit)));
  const suits = FOUR.filter(
    (suit) => known.declaring && (fits[suit] as number) >= 7 && lengthOf(unseen[suit] as number) > 1,
  );
  return suits.sort((one, other) => (fits[other] as number) - (fits[one] as number)).slice(0, 2);
}

/**
 * The layouts that fit all that the chooser has seen. Cards and voids are certain. Calls and carding only make a
 * layout more or less likely, so no misbid or false card can leave it with none. A card must be due from the chooser.
 */
export class Sampler {
  /** Every deal weighed so far: a far better guide to one suit's chances than the few that get solved. */
  readonly weighed: WeightedDeal[] = [];
  readonly #known: Knowledge;
  readonly #random: Random;
  readonly #likelihood: Likelihood;
  readonly #spread: Spread;
  readonly #gone: readonly number[];
  readonly #hidden: readonly number[];
  /** By suit, the unseen cards in sequences that no card in view comes between. */
  readonly #equals: readonly (readonly number[])[];
  readonly #isListed: boolean;
  readonly #poolSize: number;

  constructor(request: SamplingRequest, known: Knowledge, random: Random, cardsRead?: number) {
    const unseen = SUITS.map((suit) => holdingMask(known.unseen, suit));
    const inView = [
      ...withoutCards([...request.hand, ...(request.dummy ?? [])], request.played),
      ...known.current.cards,
    ];
    this.#known = known;
    this.#random = random;
    this.#poolSize = isHurried(request) ? POOL.hurried : POOL.usual;
    this.#likelihood = new Likelihood(request, known, cardsRead);
    this.#gone = masksOf(playedBy(known));
    this.#hidden = hiddenSeats(known).map(seatIndex);
    this.#spread = new Spread(this.#hidden, unseen, keySuitsOf(known, request, unseen));
    this.#equals = SUITS.map((suit, index) => sequencesOf(unseen[index] as number, holdingMask(inView, suit)));
    const all = everyDeal(known, MOST_LISTED);
    this.#isListed = all !== null;
    if (all) this.#weigh(all, (dealt) => this.#likelihood.outline(dealt) + this.#likelihood.detail(dealt));
  }

  /** How many deals of equal weight would tell as much as those weighed. */
  get effectiveSize(): number {
    if (this.#isListed) return Infinity;
    return totalWeight(this.weighed) ** 2 / this.weighed.reduce((sum, { weight }) => sum + weight ** 2, 0);
  }

  /** Every layout with its exact weight, the likeliest first; null if there are more than `most`. */
  list(most: number): WeightedLayout[] | null {
    if (!this.#isListed) return null;
    const layouts = this.weighed.toSorted((one, other) => other.weight - one.weight);
    if (totalWeight(layouts.slice(most)) > NEGLIGIBLE * totalWeight(layouts)) return null;
    return layouts.slice(0, most).map((deal) => this.#layoutOf(deal));
  }

  /** An endless supply, `batch` from each pool. The same layout may come more than once. */
  *draw(
    batch: number = this.#known.finished.length < BATCH.earlyTricks ? BATCH.early : BATCH.later,
  ): Generator<WeightedLayout, never> {
    const likelihood = this.#likelihood;
    const dealer = this.#isListed ? null : new Dealer(this.#known, (dealt) => likelihood.outline(dealt), this.#random);
    for (;;) {
      const pool = dealer
        ? this.#weigh(
            Array.from({ length: this.#poolSize }, () => dealer.next()),
            (dealt) => likelihood.detail(dealt),
          )
        : this.weighed;
      for (const deal of this.#spread.pick(pool, batch, this.#random)) yield this.#layoutOf(deal);
    }
  }

  /** Each pool's weights add up to about 1. */
  #weigh(deals: readonly (readonly number[])[], scoreOf: (dealt: readonly number[]) => number): WeightedDeal[] {
    const scores = deals.map(scoreOf);
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, each) => sum + each);
    const plain = deals.map((dealt, index) => ({ dealt, weight: (odds[index] as number) / total }));
    const pool = this.#isListed ? plain : this.#spread.wary(plain);
    this.weighed.push(...pool);
    return pool;
  }

  #layoutOf({ dealt, weight }: WeightedDeal): WeightedLayout {
    const { contract, current } = this.#known;
    let pattern = '';
    for (const seat of this.#hidden.slice(1))
      for (const suit of FOUR)
        for (const equals of this.#equals[suit] as number[])
          pattern += lengthOf(holdingAt(dealt, seat, suit) & equals).toString(16);
    return {
      trumps: trumpsIndex(contract.strain),
      leader: seatIndex(current.leader),
      trick: current.cards.map(cardIndex),
      holdings: dealt.map((mask, index) => mask & ~(this.#gone[index] as number)),
      dealt,
      weight,
      pattern,
    };
  }
}

export const sampleLayouts = (request: SamplingRequest, random: Random): Generator<WeightedLayout, never> =>
  new Sampler(request, knowledgeOf(request), random).draw();
