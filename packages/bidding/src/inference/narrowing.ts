import type { Call } from '@tenace/domain';
import { IsCondition, RangeCondition, type RuleCondition, type Term } from '@tenace/rules';
import type { HandFact } from '../facts/hand-facts.ts';
import { SHAPE_COUNTS, SHAPES } from '../facts/shapes.ts';
import { chanceOf, type HandSet, MOST_HCP, TOP_BIT } from './hand-set.ts';

// Which shapes and point counts can pass a frozen condition, and which can fail it. A leaf on facts that shape and
// points do not settle, such as a stopper, can do both: so a range may be too wide, but never too narrow.

interface LeafMasks {
  readonly canPass: Int32Array;
  readonly canFail: Int32Array;
  /** The point counts with which some shape cannot fail. */
  readonly sure: number;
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
  return { ...masks, sure: masks.canFail.reduce((sure, mask) => sure | ~mask, 0) };
}

const LEAF_MASKS = new WeakMap<RuleCondition, LeafMasks>();

export function leafMasks(leaf: RangeCondition | IsCondition): LeafMasks {
  let masks = LEAF_MASKS.get(leaf);
  if (!masks) {
    masks =
      leaf instanceof RangeCondition
        ? rangeMasks(leaf.terms, leaf.min, leaf.max)
        : rangeMasks([{ fact: leaf.fact, times: 1 }], 1, 1);
    LEAF_MASKS.set(leaf, masks);
  }
  return masks;
}

const SCRATCH: Int32Array[] = [];

/** Joins to `into`, by "and" or by "or", the hands for which `condition` can have the `wanted` verdict. */
function join(
  into: Int32Array,
  byAnd: boolean,
  shapes: readonly number[],
  condition: RuleCondition,
  wanted: boolean,
  depth: number,
): void {
  const { kind, children } = condition;
  const count = shapes.length;
  if (condition instanceof RangeCondition || condition instanceof IsCondition) {
    const masks = wanted ? leafMasks(condition).canPass : leafMasks(condition).canFail;
    if (byAnd) for (let at = 0; at < count; at++) (into[at] as number) &= masks[shapes[at] as number] as number;
    else for (let at = 0; at < count; at++) (into[at] as number) |= masks[shapes[at] as number] as number;
    return;
  }
  const needsAll = (kind === 'all') === wanted;
  if (children.length === 1 || needsAll === byAnd) {
    for (const child of children) join(into, byAnd, shapes, child, kind === 'not' ? !wanted : wanted, depth);
    return;
  }
  SCRATCH[depth] ??= new Int32Array(SHAPES.length);
  const part = SCRATCH[depth].fill(needsAll ? -1 : 0, 0, count);
  for (const child of children) {
    // A way to pass that no hand is sure of rules out no hand.
    const isIdle = !wanted && needsAll && surePoints(child, -1) === 0;
    if (!isIdle) join(part, needsAll, shapes, child, wanted, depth + 1);
  }
  if (byAnd) for (let at = 0; at < count; at++) (into[at] as number) &= part[at] as number;
  else for (let at = 0; at < count; at++) (into[at] as number) |= part[at] as number;
}

/** Those of `hands` for which `condition` can have the `wanted` verdict. */
export function narrow(hands: HandSet, condition: RuleCondition, wanted: boolean = true): HandSet {
  const masks = Int32Array.from(hands.masks);
  join(masks, true, hands.shapes, condition, wanted, 0);
  return hands.withMasks(masks);
}

const [LEFT, TAKEN, TRIAL] = [0, 1, 2].map(() => new Int32Array(SHAPES.length)) as [Int32Array, Int32Array, Int32Array];

interface Sieve {
  readonly call: Call;
  readonly condition: RuleCondition;
  readonly needs: RuleCondition;
  readonly description?: string | undefined;
  readonly outcome: { readonly source: string };
}

/** Those of the point counts in `among` with which some hand may be sure to pass. For the rest, a failure tells nothing. */
function surePoints(condition: RuleCondition, among: number): number {
  if (condition instanceof RangeCondition || condition instanceof IsCondition) return leafMasks(condition).sure & among;
  if (condition.kind === 'not') return among;
  const needsAll = condition.kind === 'all';
  let sure = needsAll ? among : 0;
  for (const child of condition.children) {
    sure = needsAll ? surePoints(child, sure) : sure | surePoints(child, among);
    if (sure === (needsAll ? 0 : among)) break;
  }
  return sure;
}

/** Takes from `LEFT` the hands that are sure to pass. `points` holds every count that is left. */
function deny(shapes: readonly number[], condition: RuleCondition, points: number): void {
  if (condition.kind === 'any') for (const child of condition.children) deny(shapes, child, points);
  else if (surePoints(condition, points) !== 0) join(LEFT, true, shapes, condition, false, 0);
}

/**
 * Runs `hands` down rules in order of precedence. Gives those that can reach a rule for the call and pass it, and
 * those rules, first the ones whose purpose takes the most hands.
 */
export function sift<R extends Sieve>(hands: HandSet, rules: readonly R[], call: Call): { hands: HandSet; rules: R[] } {
  const { shapes } = hands;
  const reached: R[] = [];
  const shares = new Map<string | undefined, number>();
  const shareOf = ({ description }: R): number => shares.get(description) ?? 0;
  const chosen = rules.filter((rule) => rule.call === call);
  const points = hands.masks.reduce((all, mask) => all | mask, 0);
  LEFT.set(hands.masks);
  TAKEN.fill(0);
  const sources = new Set(chosen.map(({ outcome }) => outcome.source));
  for (const rule of chosen.length === 0 ? [] : rules) {
    if (rule.call === call) {
      TRIAL.set(LEFT);
      join(TRIAL, true, shapes, rule.condition, true, 0);
      let share = 0;
      for (let at = 0; at < shapes.length; at++) {
        const mask = TRIAL[at] as number;
        if (mask === 0) continue;
        share += (SHAPE_COUNTS[shapes[at] as number] as number) * chanceOf(mask);
        (TAKEN[at] as number) |= mask;
      }
      if (share > 0) reached.push(rule);
      shares.set(rule.description, shareOf(rule) + share);
      if (rule === chosen.at(-1)) break;
    }
    // When none of a rule's suits was bid, it does not matter which of them would have been preferred.
    const denied = sources.has(rule.outcome.source) ? rule.condition : rule.needs;
    deny(shapes, denied, points);
  }
  return { hands: hands.withMasks(TAKEN), rules: reached.sort((a, b) => shareOf(b) - shareOf(a)) };
}
