import type { HandFact } from './hand-facts.ts';
import { SHAPE_COUNTS, SHAPES } from './shapes.ts';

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

const chances = new Float64Array(64);

/** The hands that a player may hold: for each shape, one bit for each possible count of high-card points. */
export class HandSet {
  /** Places in `SHAPES`. */
  readonly shapes: readonly number[];
  /** One for each of `shapes`, and never 0. */
  readonly masks: readonly number[];
  readonly #spreads: (Spread | undefined)[] = [];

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

  #measure(fact: HandFact): Spread {
    chances.fill(0);
    let total = 0;
    let beyond = 0;
    for (let index = 0; index < this.shapes.length; index++) {
      const shape = this.shapes[index] as number;
      const mask = this.masks[index] as number;
      const base = fact.least[shape] as number;
      const count = SHAPE_COUNTS[shape] as number;
      if (!fact.perHcp) {
        const chance = count * chanceOf(mask);
        (chances[base] as number) += chance;
        total += chance;
        continue;
      }
      if (mask < 0) beyond = Math.max(beyond, base + MOST_HCP);
      for (let rest = mask; rest !== 0; rest &= rest - 1) {
        const hcp = 31 - Math.clz32(rest & -rest);
        const chance = count * (HCP_CHANCES[hcp] as number);
        (chances[base + hcp] as number) += chance;
        total += chance;
      }
    }
    const max = Math.max(
      beyond,
      chances.findLastIndex((chance) => chance > 0),
    );
    return {
      min: quantile(0),
      low: quantile(total / 6),
      likely: quantile(total / 2),
      high: quantile((5 * total) / 6),
      max,
    };
  }
}

const BYTE_CHANCES = Float64Array.from({ length: 1024 }, (_, entry) =>
  HCP_CHANCES.slice(8 * (entry >> 8), 8 * (entry >> 8) + 8).reduce(
    (sum, chance, bit) => sum + ((entry >> bit) & 1) * chance,
    0,
  ),
);

function chanceOf(mask: number): number {
  let sum = 0;
  for (let byte = 0; byte < 4; byte++) sum += BYTE_CHANCES[256 * byte + ((mask >>> (8 * byte)) & 255)] as number;
  return sum;
}

function quantile(below: number): number {
  let value = 0;
  for (let sum = chances[0] as number; sum <= below && value < chances.length; sum += chances[value] ?? 0) value++;
  return value;
}

export const ANY_HAND: HandSet = new HandSet(
  SHAPES.map((_, index) => index),
  SHAPES.map(() => -1),
);
