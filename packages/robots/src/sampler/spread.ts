import { FOUR, highestBit, holdingAt, lengthOf, type Random, shuffled } from '@tenace/domain';

/** Four hands as they may have been dealt. */
export interface WeightedDeal {
  readonly dealt: readonly number[];
  readonly weight: number;
}

export const totalWeight = (items: readonly { readonly weight: number }[]): number =>
  items.reduce((sum, { weight }) => sum + weight, 0);

/** Each layout is picked from so many that chance has drawn. */
const CHOICE = 3;
/** A split that is rarer than this is not sought out any harder. */
const RAREST = 0.01;
/** A split that is rarer than this is a bad break, and may be made up to so many times likelier. */
const BAD_BREAK = { chance: 0.1, times: 4 } as const;
const HONOURS = 0x1f00;
/** A feature is a number: a seat, a suit, and either a length or one of the top cards. */
const FEATURES = 16 * 16;

function sharesOf(pool: readonly WeightedDeal[], featuresOf: (deal: WeightedDeal) => number[]): Float64Array {
  const shares = new Float64Array(FEATURES);
  const total = totalWeight(pool);
  for (const deal of pool) for (const feature of featuresOf(deal)) (shares[feature] as number) += deal.weight / total;
  return shares;
}

/** `count` evenly spaced draws, by weight. */
function drawFrom<T extends WeightedDeal>(pool: readonly T[], count: number, random: Random): T[] {
  const scale = count / totalWeight(pool);
  const drawn: T[] = [];
  let reached = random();
  for (const deal of pool) for (reached += deal.weight * scale; reached >= 1; reached--) drawn.push(deal);
  return drawn;
}

/**
 * Picks deals so that, from the first few on, each split and each place of an honour has its due share. Bad splits of
 * the `keySuits` are picked more often than they happen, and weigh less to make up for it.
 */
export class Spread {
  readonly #hidden: readonly number[];
  readonly #keySuits: readonly number[];
  /** By suit, the two best unseen cards, where they are honours. */
  readonly #honours: readonly (readonly number[])[];
  /** By feature, how many more of the deals picked so far should have had it. */
  readonly #owed = new Float64Array(FEATURES);

  /** `unseen` is a mask for each suit. */
  constructor(hidden: readonly number[], unseen: readonly number[], keySuits: readonly number[]) {
    this.#hidden = hidden;
    this.#keySuits = keySuits;
    this.#honours = unseen.map((mask) =>
      [highestBit(mask), highestBit(mask - highestBit(mask))].filter((bit) => bit & HONOURS),
    );
  }

  *pick(pool: readonly WeightedDeal[], count: number, random: Random): Generator<WeightedDeal> {
    const sought = this.#sought(pool);
    const shares = sharesOf(sought, (deal) => this.#featuresOf(deal));
    const drawn = shuffled(drawFrom(sought, CHOICE * count, random), random);
    const left = drawn.map((deal) => ({ features: this.#featuresOf(deal), ...deal }));
    const owed = this.#owed;
    for (let picked = 0; picked < count; picked++) {
      for (let feature = 0; feature < FEATURES; feature++) (owed[feature] as number) += shares[feature] as number;
      const merits = left.map(({ features }) => features.reduce((sum, feature) => sum + (owed[feature] as number), 0));
      const [{ dealt, boost, features }] = left.splice(merits.indexOf(Math.max(...merits)), 1) as [(typeof left)[0]];
      for (const feature of features) (owed[feature] as number)--;
      yield { dealt, weight: 1 / boost };
    }
  }

  /**
   * Gives each bad break of a key suit no less than its share by number of the `pool`. The rules would often have bid
   * with a void, but people pass, and declarer should not give up a safety play for that.
   */
  wary(pool: readonly WeightedDeal[]): WeightedDeal[] {
    const splitsOf = (deal: WeightedDeal): number[] => this.#keySuits.map((suit) => this.#splitOf(deal, suit));
    const byWeight = sharesOf(pool, splitsOf);
    const byNumber = sharesOf(
      pool.map(({ dealt }) => ({ dealt, weight: 1 })),
      splitsOf,
    );
    const shortfallOf = (split: number): number =>
      (byNumber[split] as number) < BAD_BREAK.chance
        ? Math.min(BAD_BREAK.times, (byNumber[split] as number) / (byWeight[split] as number))
        : 1;
    return pool.map((deal) => ({ ...deal, weight: deal.weight * Math.max(1, ...splitsOf(deal).map(shortfallOf)) }));
  }

  #splitOf({ dealt }: WeightedDeal, suit: number): number {
    return 16 * suit + lengthOf(holdingAt(dealt, this.#hidden[0] as number, suit));
  }

  /** In each key suit, a split's share of the picks goes by the square root of its chance. */
  #sought(pool: readonly WeightedDeal[]): (WeightedDeal & { readonly boost: number })[] {
    const suits = this.#keySuits;
    if (suits.length === 0) return pool.map(({ dealt, weight }) => ({ dealt, weight, boost: 1 }));
    const chances = sharesOf(pool, (deal) => suits.map((suit) => this.#splitOf(deal, suit)));
    const rarityOf = (chance: number): number => Math.max(RAREST, chance) ** -0.5;
    const usual = FOUR.map((suit) =>
      chances.subarray(16 * suit, 16 * suit + 16).reduce((sum, each) => sum + each * rarityOf(each), 0),
    );
    return pool.map((deal) => {
      let boost = 0;
      for (const suit of suits)
        boost += rarityOf(chances[this.#splitOf(deal, suit)] as number) / (usual[suit] as number) / suits.length;
      return { dealt: deal.dealt, weight: deal.weight * boost, boost };
    });
  }

  #featuresOf({ dealt }: WeightedDeal): number[] {
    const features: number[] = [];
    for (const seat of this.#hidden) {
      for (let suit = 0; suit < 4; suit++) {
        const mask = holdingAt(dealt, seat, suit);
        const first = 16 * (4 * seat + suit);
        const honours = this.#honours[suit] as readonly number[];
        features.push(first + lengthOf(mask));
        for (let place = 0; place < honours.length; place++)
          if (mask & (honours[place] as number)) features.push(first + 14 + place);
      }
    }
    return features;
  }
}
