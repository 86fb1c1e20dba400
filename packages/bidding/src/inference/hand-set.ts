import type { HandFact } from '../facts/hand-facts.ts';
import { SHAPE_COUNTS, SHAPES } from '../facts/shapes.ts';

export type Range = [min: number, max: number];

export const MOST_HCP = 37;
/** The last bit of a mask stands for this many points or more. */
export const TOP_BIT = 31;

/** The chance of each count of high-card points in a random hand, in per cent. */
const HCP_CHANCES: readonly number[] = [
  0.36, 0.79, 1.36, 2.46, 3.85, 5.19, 6.55, 8.03, 8.89, 9.36, 9.41, 8.94, 8.03, 6.91, 5.69, 4.42, 3.31, 2.36, 1.61,
  1.04, 0.64, 0.38, 0.21, 0.11, 0.056, 0.026, 0.012, 0.0049, 0.0019, 0.0007, 0.0002, 0.0001,
];

/** A fact's values over a set of hands. All but the outer sixths of those hands lie from `low` to `high`. */
export interface Spread {
  readonly min: number;
  readonly low: number;
  readonly likely: number;
  readonly high: number;
  readonly max: number;
}

/** No way of counting adds more than this for shape. */
const MOST_FOR_SHAPE = 20;
const NO_EXTRA = new Int8Array(SHAPES.length);

const chances = new Float64Array(64);
const counts = new Float64Array((MOST_FOR_SHAPE + 1) * (TOP_BIT + 1));

/** The hands that a player may hold: for each shape, one bit for each possible count of high-card points. */
export class HandSet {
  /** Places in `SHAPES`. */
  readonly shapes: readonly number[];
  /** One for each of `shapes`, and never 0. */
  readonly masks: readonly number[];
  readonly #spreads: (Spread | undefined)[] = [];
  readonly #pointCounts: (readonly number[] | undefined)[] = [];
  #weights: readonly number[] | undefined;
  #countsByHcp: Float64Array | undefined;

  constructor(shapes: readonly number[], masks: readonly number[]) {
    this.shapes = shapes;
    this.masks = masks;
  }

  get isEmpty(): boolean {
    return this.shapes.length === 0;
  }

  /** The same shapes with other masks, leaving out those that have become impossible. */
  withMasks(masks: ArrayLike<number>): HandSet {
    const keptShapes: number[] = [];
    const keptMasks: number[] = [];
    for (let index = 0; index < this.shapes.length; index++) {
      if (masks[index] === 0) continue;
      keptShapes.push(this.shapes[index] as number);
      keptMasks.push(masks[index] as number);
    }
    return new HandSet(keptShapes, keptMasks);
  }

  /** For a fact that shape and points settle. */
  spread(fact: HandFact): Spread {
    const spread = this.#spreads[fact.slot] ?? this.#measure(fact);
    this.#spreads[fact.slot] = spread;
    return spread;
  }

  range(fact: HandFact): Range {
    const { min, max } = this.spread(fact);
    return [min, max];
  }

  /** How likely each shape is, in the order of `shapes`. */
  get weights(): readonly number[] {
    this.#weights ??= this.shapes.map(
      (shape, index) => (SHAPE_COUNTS[shape] as number) * chanceOf(this.masks[index] as number),
    );
    return this.#weights;
  }

  /** For each count of high-card points, how many hands have a shape that allows it. */
  get countsByHcp(): Float64Array {
    this.#countsByHcp ??= this.#countByHcp(NO_EXTRA).slice(0, TOP_BIT + 1);
    return this.#countsByHcp;
  }

  /** The chance of each value of a fact that shape alone settles. */
  chancesOf(fact: HandFact, into: Float64Array = new Float64Array(14)): Float64Array {
    const { shapes, weights } = this;
    for (let index = 0; index < shapes.length; index++) {
      (into[fact.least[shapes[index] as number] as number] as number) += weights[index] as number;
    }
    return into;
  }

  /** A row for each value of `extra`. A mask is a few runs of bits, so only their ends are marked, and then summed. */
  #countByHcp(extra: Int8Array): Float64Array {
    const { shapes, masks } = this;
    counts.fill(0);
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index] as number;
      const mask = masks[index] as number;
      const row = (extra[shape] as number) * (TOP_BIT + 1);
      let change = SHAPE_COUNTS[shape] as number;
      for (let ends = mask ^ (mask << 1); ends !== 0; ends &= ends - 1, change = -change) {
        (counts[row + 31 - Math.clz32(ends & -ends)] as number) += change;
      }
    }
    for (let at = 1; at < counts.length; at++) if (at & TOP_BIT) (counts[at] as number) += counts[at - 1] as number;
    return counts;
  }

  /** For a count of points, with `hcpChances` in place of a random hand's. */
  spreadWith(fact: HandFact, hcpChances: ArrayLike<number>): Spread {
    const { min, max } = this.spread(fact);
    this.#addPoints(fact, hcpChances);
    return { ...spreadOf(chances), min, max };
  }

  #addPoints(fact: HandFact, hcpChances: ArrayLike<number>): void {
    chances.fill(0);
    this.#pointCounts[fact.slot] ??= nonZero(this.#countByHcp(fact.least));
    const entries = this.#pointCounts[fact.slot] as readonly number[];
    for (let at = 0; at < entries.length; at += 2) {
      const place = entries[at] as number;
      const hcp = place & TOP_BIT;
      (chances[(place >> 5) + hcp] as number) += (entries[at + 1] as number) * (hcpChances[hcp] as number);
    }
  }

  #measure(fact: HandFact): Spread {
    if (!fact.perHcp) return spreadOf(this.chancesOf(fact, chances.fill(0)));
    this.#addPoints(fact, HCP_CHANCES);
    const spread = spreadOf(chances);
    let { max } = spread;
    for (let index = 0; index < this.shapes.length; index++) {
      if ((this.masks[index] as number) < 0)
        max = Math.max(max, (fact.least[this.shapes[index] as number] as number) + MOST_HCP);
    }
    return { ...spread, max };
  }
}

/** Each place that is not 0, followed by its value. */
function nonZero(values: Float64Array): number[] {
  const entries: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] !== 0) entries.push(at, values[at] as number);
  return entries;
}

const BYTE_CHANCES = Float64Array.from({ length: 1024 }, (_, entry) =>
  HCP_CHANCES.slice(8 * (entry >> 8), 8 * (entry >> 8) + 8).reduce(
    (sum, chance, bit) => sum + ((entry >> bit) & 1) * chance,
    0,
  ),
);

/** The chance, in per cent, of one of a mask's point counts. */
export function chanceOf(mask: number): number {
  let sum = 0;
  for (let byte = 0; byte < 4; byte++) sum += BYTE_CHANCES[256 * byte + ((mask >>> (8 * byte)) & 255)] as number;
  return sum;
}

function spreadOf(byValue: Float64Array): Spread {
  let total = 0;
  let max = 0;
  for (let value = 0; value < byValue.length; value++) {
    total += byValue[value] as number;
    if (byValue[value] !== 0) max = value;
  }
  let value = 0;
  let sum = byValue[0] as number;
  const quantile = (below: number): number => {
    for (; sum <= below && value < byValue.length; sum += byValue[value] ?? 0) value++;
    return value;
  };
  return {
    min: quantile(0),
    low: quantile(total / 6),
    likely: quantile(total / 2),
    high: quantile((5 * total) / 6),
    max,
  };
}

export const ANY_HAND: HandSet = new HandSet(
  SHAPES.map((_, index) => index),
  SHAPES.map(() => -1),
);
