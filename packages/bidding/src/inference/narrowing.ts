import type { Call } from '@tenace/domain';
import type { RuleCondition } from '@tenace/rules';
import { EVERY_SHAPE, SHAPE_COUNTS, SHAPES } from '../facts/shapes.ts';
import { masksOf } from './hand-leaves.ts';
import { chanceOf, type HandSet } from './hand-set.ts';

// Which shapes and point counts can pass a frozen condition, and which can fail it.

const byShape = (): Int32Array => new Int32Array(SHAPES.length);

/** The shapes being worked on, and a mask for each. */
const LISTED = new Uint16Array(SHAPES.length);
const KEPT = byShape();
let listed = 0;

const SCRATCH: Int32Array[] = [];

/** Joins to `into`, by "and" or by "or", the listed hands for which `condition` can have the `wanted` verdict. */
function join(into: Int32Array, byAnd: boolean, condition: RuleCondition, wanted: boolean, depth: number): void {
  const count = listed;
  const leaf = masksOf(condition);
  if (leaf) {
    const masks = wanted ? leaf.canPass : leaf.canFail;
    if (byAnd) for (let at = 0; at < count; at++) (into[at] as number) &= masks[LISTED[at] as number] as number;
    else for (let at = 0; at < count; at++) (into[at] as number) |= masks[LISTED[at] as number] as number;
    return;
  }
  const { kind, children } = condition;
  const needsAll = (kind === 'all') === wanted;
  if (children.length === 1 || needsAll === byAnd) {
    for (const child of children) join(into, byAnd, child, kind === 'not' ? !wanted : wanted, depth);
    return;
  }
  SCRATCH[depth] ??= byShape();
  const part = SCRATCH[depth].fill(needsAll ? -1 : 0, 0, count);
  for (const child of children) {
    // A way to pass that no hand is sure of rules out no hand.
    const isIdle = !wanted && needsAll && surePoints(child, -1) === 0;
    if (!isIdle) join(part, needsAll, child, wanted, depth + 1);
  }
  if (byAnd) for (let at = 0; at < count; at++) (into[at] as number) &= part[at] as number;
  else for (let at = 0; at < count; at++) (into[at] as number) |= part[at] as number;
}

/** Those of the point counts in `among` with which some hand may be sure to pass. For the rest, a failure tells nothing. */
function surePoints(condition: RuleCondition, among: number): number {
  const leaf = masksOf(condition);
  if (leaf) return leaf.sure & among;
  if (condition.kind === 'not') return among;
  const needsAll = condition.kind === 'all';
  let sure = needsAll ? among : 0;
  for (const child of condition.children) {
    sure = needsAll ? surePoints(child, sure) : sure | surePoints(child, among);
    if (sure === (needsAll ? 0 : among)) break;
  }
  return sure;
}

/** By shape: the hands that no rule is yet sure to have taken, and those that a rule for the call can take. */
const [LEFT, TAKEN, FAILING] = [byShape(), byShape(), byShape()];

function list(shapes: Uint16Array, points: number): void {
  let count = 0;
  for (let at = 0; at < shapes.length; at++) {
    const shape = shapes[at] as number;
    const mask = (LEFT[shape] as number) & points;
    LISTED[count] = shape;
    KEPT[count] = mask;
    if (mask !== 0) count++;
  }
  listed = count;
}

/** Keeps the listed hands that are sure to pass. Each part shortens the list for the next, so leaves go first. */
function keepSure(condition: RuleCondition): void {
  if (listed === 0) return;
  if (condition.kind === 'all') {
    for (const child of condition.children) if (masksOf(child)) keepSure(child);
    for (const child of condition.children) if (!masksOf(child)) keepSure(child);
    return;
  }
  const canFail = masksOf(condition)?.canFail;
  if (!canFail) join(FAILING.fill(-1, 0, listed), true, condition, false, 0);
  let count = 0;
  for (let at = 0, end = listed; at < end; at++) {
    const shape = LISTED[at] as number;
    const mask = (KEPT[at] as number) & ~((canFail ? canFail[shape] : FAILING[at]) as number);
    LISTED[count] = shape;
    KEPT[count] = mask;
    if (mask !== 0) count++;
  }
  listed = count;
}

/** The shortest list that has every shape with which a hand can be sure to pass. */
function sureShapes(condition: RuleCondition): Uint16Array {
  if (condition.kind !== 'all') return masksOf(condition)?.sureShapes ?? EVERY_SHAPE;
  let fewest = EVERY_SHAPE;
  for (const child of condition.children) {
    const shapes = sureShapes(child);
    if (shapes.length < fewest.length) fewest = shapes;
  }
  return fewest;
}

/** Takes from `LEFT` the hands that are sure to pass. `points` holds every count that is left. */
function deny(condition: RuleCondition, points: number): void {
  if (condition.kind === 'any') {
    for (const child of condition.children) deny(child, points);
    return;
  }
  const sure = surePoints(condition, points);
  if (sure === 0) return;
  list(sureShapes(condition), sure);
  keepSure(condition);
  for (let at = 0; at < listed; at++) (LEFT[LISTED[at] as number] as number) &= ~(KEPT[at] as number);
}

/** Adds to `TAKEN` those of `LEFT` that can pass, and gives their share of all hands. */
function take(condition: RuleCondition): number {
  list(EVERY_SHAPE, -1);
  join(KEPT, true, condition, true, 0);
  let share = 0;
  for (let at = 0; at < listed; at++) {
    const shape = LISTED[at] as number;
    const mask = KEPT[at] as number;
    if (mask === 0) continue;
    share += (SHAPE_COUNTS[shape] as number) * chanceOf(mask);
    (TAKEN[shape] as number) |= mask;
  }
  return share;
}

/** Gives every point count that the hands have. */
function startFrom(hands: HandSet): number {
  TAKEN.fill(0);
  hands.copyMasks(LEFT);
  return hands.points;
}

/** Those of `hands` that can pass. */
export function narrow(hands: HandSet, condition: RuleCondition): HandSet {
  startFrom(hands);
  take(condition);
  return hands.withMasks(TAKEN);
}

interface Sieve {
  readonly call: Call;
  readonly condition: RuleCondition;
  readonly needs: RuleCondition;
  readonly description?: string | undefined;
  readonly outcome: { readonly source: string };
}

/**
 * Runs `hands` down rules in order of precedence. Gives those that can reach a rule for the call and pass it, and
 * those rules, first the ones whose purpose takes the most hands.
 */
export function sift<R extends Sieve>(hands: HandSet, rules: readonly R[], call: Call): { hands: HandSet; rules: R[] } {
  const reached: R[] = [];
  const shares = new Map<string | undefined, number>();
  const shareOf = ({ description }: R): number => shares.get(description) ?? 0;
  const chosen = rules.filter((rule) => rule.call === call);
  const points = startFrom(hands);
  const sources = chosen.map(({ outcome }) => outcome.source);
  for (const rule of chosen.length === 0 ? [] : rules) {
    if (rule.call === call) {
      const share = take(rule.condition);
      if (share > 0) reached.push(rule);
      shares.set(rule.description, shareOf(rule) + share);
      if (rule === chosen.at(-1)) break;
    }
    // When none of a rule's suits was bid, it does not matter which of them would have been preferred.
    deny(sources.includes(rule.outcome.source) ? rule.condition : rule.needs, points);
  }
  return { hands: hands.withMasks(TAKEN), rules: reached.sort((a, b) => shareOf(b) - shareOf(a)) };
}
