import {
  ALWAYS,
  AndCondition,
  type Fact,
  IsCondition,
  NamedCondition,
  NEVER,
  NotCondition,
  OrCondition,
  RangeCondition,
  type RuleCondition,
  type Term,
} from '@tenace/rules';
import { HAND_FACTS } from '../facts/hand-facts.ts';
import { HandFlag, HandRange, masksOf } from './hand-leaves.ts';

/** One turn's auction facts. */
export interface AuctionValues {
  /** By a fact's slot. Yes and no count as 1 and 0. */
  number(slot: number): number;
  text(slot: number): string;
}

const isOfHand = (fact: Fact): boolean => fact.slot < HAND_FACTS.length;

/** Equal leaves are one object, so that inference works out each only once. */
const LEAVES = new Map<string, RuleCondition>();
const MOST_LEAVES = 5000;

function sharedLeaf(key: string, make: () => HandRange | HandFlag): RuleCondition {
  const known = LEAVES.get(key);
  if (known) return known;
  if (LEAVES.size >= MOST_LEAVES) LEAVES.clear();
  const leaf = make();
  const shared = leaf.masks.canFail.some(Boolean) ? leaf : ALWAYS;
  LEAVES.set(key, shared);
  return shared;
}

const keyOf = (terms: readonly Term[], min: number, max: number): string =>
  `${terms.map(({ fact, times }) => `${times}*${fact.slot}`)} ${min} ${max}`;

export const handRange = (terms: readonly Term[], min: number, max: number): RuleCondition =>
  sharedLeaf(keyOf(terms, min, max), () => new HandRange(terms, min, max));

function readsHand(condition: RuleCondition): boolean {
  if (condition instanceof RangeCondition || condition instanceof IsCondition) return condition.facts.some(isOfHand);
  return condition.children.some(readsHand);
}

/** A list of phrases is one long "and". */
const partsOf = (condition: RuleCondition): RuleCondition[] =>
  condition.children.flatMap((child) => (child.kind === condition.kind ? partsOf(child) : child));

/** A comparison's test of the hand, for each value that its facts of the auction have had. */
interface HandPart {
  readonly terms: readonly Term[];
  readonly min: number;
  readonly max: number;
  readonly leaves: Map<number, RuleCondition>;
}

/** Many rules use the same named condition, so it is frozen only once a turn. */
interface NamedPart {
  readonly steps: Steps;
  turn: AuctionValues | undefined;
  frozen: RuleCondition;
}

/**
 * A condition laid out in one list, since following a tree through memory took most of the time. Each step starts with
 * its kind and the place of the step after it.
 */
export type Steps = readonly unknown[];

const ALL = 0;
const ANY = 1;
const NOT = 2;
const NAMED = 3;
const LEAF = 4;
const FLAG = 5;
const WORD = 6;
const SUM = 7;

const NAMED_PARTS = new WeakMap<RuleCondition, NamedPart>();
const HAND_PARTS = new Map<string, HandPart>();

function handPart(terms: readonly Term[], min: number, max: number): HandPart {
  const key = keyOf(terms, min, max);
  if (HAND_PARTS.size >= MOST_LEAVES) HAND_PARTS.clear();
  const part = HAND_PARTS.get(key) ?? { terms, min, max, leaves: new Map() };
  HAND_PARTS.set(key, part);
  return part;
}

function leafFor({ terms, min, max, leaves }: HandPart, known: number): RuleCondition {
  let leaf = leaves.get(known);
  if (!leaf) {
    leaf = handRange(terms, min - known, max - known);
    if (masksOf(leaf)?.canPass.some(Boolean) === false) leaf = NEVER;
    leaves.set(known, leaf);
  }
  return leaf;
}

/** A whole number needs no room of its own in a list, as infinity does. */
const finite = (bound: number): number => Math.max(-1e9, Math.min(1e9, bound)) | 0;

function addStep(steps: unknown[], condition: RuleCondition): void {
  const start = steps.length;
  if (condition instanceof RangeCondition) {
    const { terms, min, max } = condition;
    const ofHand = terms.filter((term) => isOfHand(term.fact));
    steps.push(SUM, 0, ofHand.length > 0 ? handPart(ofHand, min, max) : undefined, finite(min), finite(max));
    for (const { fact, times } of terms) if (!isOfHand(fact)) steps.push(fact.slot, times);
  } else if (condition instanceof IsCondition) {
    const { fact, value } = condition;
    if (isOfHand(fact))
      steps.push(
        LEAF,
        0,
        sharedLeaf(fact.name, () => new HandFlag(fact)),
      );
    else steps.push(value === true ? FLAG : WORD, 0, fact.slot, value);
  } else if (condition instanceof NamedCondition) {
    const { child } = condition;
    if (!NAMED_PARTS.has(child)) NAMED_PARTS.set(child, { steps: stepsOf(child), turn: undefined, frozen: NEVER });
    steps.push(NAMED, 0, NAMED_PARTS.get(child));
  } else if (condition instanceof NotCondition) {
    steps.push(NOT, 0);
    addStep(steps, condition.child);
  } else {
    steps.push(condition instanceof AndCondition ? ALL : ANY, 0);
    // Tests of the auction alone go first: most rules end there.
    const parts = partsOf(condition).toSorted((a, b) => Number(readsHand(a)) - Number(readsHand(b)));
    for (const part of parts) addStep(steps, part);
  }
  steps[start + 1] = steps.length;
}

export function stepsOf(condition: RuleCondition): Steps {
  const steps: unknown[] = [];
  addStep(steps, condition);
  return steps.slice();
}

function freezeSum(steps: Steps, values: AuctionValues, at: number): RuleCondition {
  let known = 0;
  for (let term = at + 5; term < (steps[at + 1] as number); term += 2)
    known += values.number(steps[term] as number) * (steps[term + 1] as number);
  const ofHand = steps[at + 2] as HandPart | undefined;
  if (ofHand) return leafFor(ofHand, known);
  return known >= (steps[at + 3] as number) && known <= (steps[at + 4] as number) ? ALWAYS : NEVER;
}

function freezeBranch(steps: Steps, values: AuctionValues, at: number): RuleCondition {
  const isAll = steps[at] === ALL;
  const neutral = isAll ? ALWAYS : NEVER;
  const decisive = isAll ? NEVER : ALWAYS;
  let first = neutral;
  let kept: RuleCondition[] | undefined;
  for (let part = at + 2; part < (steps[at + 1] as number); part = steps[part + 1] as number) {
    const frozen = freeze(steps, values, part);
    if (frozen === decisive) return decisive;
    if (frozen === neutral) continue;
    if (first === neutral) first = frozen;
    else if (kept) kept.push(frozen);
    else kept = [first, frozen];
  }
  if (!kept) return first;
  return isAll ? new AndCondition(kept) : new OrCondition(kept);
}

/** Puts one turn's auction facts into a condition, leaving a test of the hand alone (or ALWAYS, or NEVER). */
export function freeze(steps: Steps, values: AuctionValues, at: number = 0): RuleCondition {
  switch (steps[at]) {
    case SUM:
      return freezeSum(steps, values, at);
    case FLAG:
      return values.number(steps[at + 2] as number) === 1 ? ALWAYS : NEVER;
    case WORD:
      return values.text(steps[at + 2] as number) === steps[at + 3] ? ALWAYS : NEVER;
    case LEAF:
      return steps[at + 2] as RuleCondition;
    case NAMED: {
      const part = steps[at + 2] as NamedPart;
      if (part.turn !== values) part.frozen = freeze(part.steps, values);
      part.turn = values;
      return part.frozen;
    }
    case NOT: {
      const frozen = freeze(steps, values, at + 2);
      if (frozen === ALWAYS) return NEVER;
      return frozen === NEVER ? ALWAYS : new NotCondition(frozen);
    }
    default:
      return freezeBranch(steps, values, at);
  }
}
