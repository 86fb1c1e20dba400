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

const BY_SHAPE = new Int32Array(SHAPES.length);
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
  readonly #chances: (readonly number[] | undefined)[] = [];
  #points: number | undefined;
  #weights: readonly number[] | undefined;
  #countsByHcp: readonly number[] | undefined;

  constructor(shapes: readonly number[], masks: readonly number[]) {
    this.shapes = shapes;
    this.masks = masks;
  }

  get isEmpty(): boolean {
    return this.shapes.length === 0;
  }

  /** Every point count that some shape allows. */
  get points(): number {
    this.#points ??= this.masks.reduce((all, mask) => all | mask, 0);
    return this.#points;
  }

  /** Writes a mask for every place in `SHAPES`. */
  copyMasks(byShape: Int32Array): Int32Array {
    const { shapes, masks } = this;
    byShape.fill(0);
    for (let index = 0; index < shapes.length; index++) byShape[shapes[index] as number] = masks[index] as number;
    return byShape;
  }

  /** Some of these hands. Many calls rule out none, and then all that has been worked out is kept. */
  withMasks(byShape: Int32Array): HandSet {
    const { shapes, masks } = this;
    let kept = 0;
    let changed = 0;
    for (let index = 0; index < shapes.length; index++) {
      const mask = byShape[shapes[index] as number] as number;
      changed |= mask ^ (masks[index] as number);
      if (mask !== 0) kept++;
    }
    if (changed === 0) return this;
    const keptShapes = kept === shapes.length ? shapes : shapes.filter((shape) => byShape[shape] !== 0);
    return new HandSet(
      keptShapes,
      keptShapes.map((shape) => byShape[shape] as number),
    );
  }

  /** These hands and the others. */
  with(others: HandSet): HandSet {
    const byShape = this.copyMasks(BY_SHAPE);
    let added = 0;
    for (let index = 0; index < others.shapes.length; index++) {
      const shape = others.shapes[index] as number;
      added |= (others.masks[index] as number) & ~(byShape[shape] as number);
      (byShape[shape] as number) |= others.masks[index] as number;
    }
    return added === 0 ? this : ANY_HAND.withMasks(byShape);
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
  get countsByHcp(): readonly number[] {
    if (!this.#countsByHcp) this.#countByHcp(NO_EXTRA);
    this.#countsByHcp ??= HCP_CHANCES.map((_, hcp) => counts[hcp] as number);
    return this.#countsByHcp;
  }

  /** The chance of each value of a fact that shape alone settles. */
  chancesOf({ slot, least }: HandFact): readonly number[] {
    const known = this.#chances[slot];
    if (known) return known;
    const { shapes, weights } = this;
    chances.fill(0);
    for (let index = 0; index < shapes.length; index++) {
      (chances[least[shapes[index] as number] as number] as number) += weights[index] as number;
    }
    const found: number[] = [];
    for (let value = 0; value <= 13; value++) found.push(chances[value] as number);
    this.#chances[slot] = found;
    return found;
  }

  /** A row for each value of `extra`. A mask is a few runs of bits, so only their ends are marked, and then summed. */
  #countByHcp(extra: Int8Array): Float64Array {
    const { shapes, masks } = this;
    let rows = 0;
    counts.fill(0);
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index] as number;
      const mask = masks[index] as number;
      const row = (extra[shape] as number) * (TOP_BIT + 1);
      if (row > rows) rows = row;
      let change = SHAPE_COUNTS[shape] as number;
      for (let ends = mask ^ (mask << 1); ends !== 0; ends &= ends - 1, change = -change) {
        (counts[row + 31 - Math.clz32(ends & -ends)] as number) += change;
      }
    }
    const end = rows + TOP_BIT + 1;
    for (let at = 1; at < end; at++) if (at & TOP_BIT) (counts[at] as number) += counts[at - 1] as number;
    return counts.subarray(0, end);
  }

  /** For a count of points, with `hcpChances` in place of a random hand's. Only `spread` gives the true ends. */
  spreadWith(fact: HandFact, hcpChances: ArrayLike<number>): Spread {
    this.#addPoints(fact, hcpChances);
    return spreadOf(chances);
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
    if (!fact.perHcp) return spreadOf(this.chancesOf(fact));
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
  const low = (BYTE_CHANCES[mask & 255] as number) + (BYTE_CHANCES[256 + ((mask >>> 8) & 255)] as number);
  return low + (BYTE_CHANCES[512 + ((mask >>> 16) & 255)] as number) + (BYTE_CHANCES[768 + (mask >>> 24)] as number);
}

function spreadOf(byValue: ArrayLike<number>): Spread {
  let total = 0;
  let max = 0;
  for (let value = 0; value < byValue.length; value++) {
    total += byValue[value] as number;
    if (byValue[value] !== 0) max = value;
  }
  const spread = { min: 0, low: 0, likely: 0, high: 0, max };
  let sum = 0;
  for (let value = 0; value < max; value++) {
    sum += byValue[value] as number;
    if (sum === 0) spread.min++;
    if (sum <= total / 6) spread.low++;
    if (sum <= total / 2) spread.likely++;
    if (sum > (5 * total) / 6) break;
    spread.high++;
  }
  return spread;
}

export const ANY_HAND: HandSet = new HandSet(
  SHAPES.map((_, index) => index),
  SHAPES.map(() => -1),
);
