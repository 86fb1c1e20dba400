import { IsCondition, RangeCondition, type RuleCondition, type Term } from '@tenace/rules';
import type { HandFact } from '../facts/hand-facts.ts';
import { EVERY_SHAPE, SHAPES } from '../facts/shapes.ts';
import { MOST_HCP, TOP_BIT } from './hand-set.ts';

// Which shapes and point counts can pass a leaf, and which can fail it. A leaf on facts that shape and points do not
// settle, such as a stopper, can do both: so a range may be too wide, but never too narrow.

export interface LeafMasks {
  readonly canPass: Int32Array;
  readonly canFail: Int32Array;
  /** The point counts with which some shape cannot fail. */
  readonly sure: number;
  /** The shapes that have such a count. */
  readonly sureShapes: Uint16Array;
}

/** The bits for `from` to `to` points. */
function bits(from: number, to: number): number {
  const [low, high] = [Math.max(0, Math.ceil(from)), Math.min(MOST_HCP, Math.floor(to))];
  return low > high ? 0 : (-1 << Math.min(low, TOP_BIT)) & (-1 >>> (TOP_BIT - Math.min(high, TOP_BIT)));
}

/** The point counts for which `times` × points lies from `min` to `max`. */
function solve(times: number, min: number, max: number): number {
  if (times === 0) return min <= 0 && max >= 0 ? -1 : 0;
  return times > 0 ? bits(min / times, max / times) : bits(max / times, min / times);
}

function rangeMasks(terms: readonly Term[], min: number, max: number): LeafMasks {
  const perHcp = terms.reduce((sum, { fact, times }) => sum + times * (fact as HandFact).perHcp, 0);
  const masks = { canPass: new Int32Array(SHAPES.length), canFail: new Int32Array(SHAPES.length) };
  for (let shape = 0; shape < SHAPES.length; shape++) {
    let least = 0;
    let most = 0;
    for (const { fact, times } of terms) {
      const ends = fact as HandFact;
      least += times * ((times > 0 ? ends.least : ends.most)[shape] as number);
      most += times * ((times > 0 ? ends.most : ends.least)[shape] as number);
    }
    masks.canPass[shape] = solve(perHcp, min - most, max - least);
    masks.canFail[shape] = solve(perHcp, -Infinity, min - 1 - least) | solve(perHcp, max + 1 - most, Infinity);
  }
  const { canPass, canFail } = masks;
  const sureShapes = EVERY_SHAPE.filter((shape) => canFail[shape] !== -1);
  return { canPass, canFail, sure: canFail.reduce((sure, mask) => sure | ~mask, 0), sureShapes };
}

/** A test of the hand alone, with its masks. */
export class HandRange extends RangeCondition {
  readonly masks: LeafMasks = rangeMasks(this.terms, this.min, this.max);
}

export class HandFlag extends IsCondition {
  readonly masks: LeafMasks = rangeMasks([{ fact: this.fact, times: 1 }], 1, 1);
}

/** Undefined for a branch. Every leaf of a frozen condition has masks. */
export const masksOf = (condition: RuleCondition): LeafMasks | undefined => (condition as Partial<HandRange>).masks;
