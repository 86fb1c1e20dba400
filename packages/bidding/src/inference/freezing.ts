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

/** Puts one turn's auction facts into a condition, leaving a test of the hand alone (or ALWAYS, or NEVER). */
export type Freezer = (values: AuctionValues) => RuleCondition;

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

export const handRange = (terms: readonly Term[], min: number, max: number): RuleCondition =>
  sharedLeaf(
    `${terms.map(({ fact, times }) => `${times}*${fact.slot}`)} ${min} ${max}`,
    () => new HandRange(terms, min, max),
  );

function rangeFreezer({ terms, min, max }: RangeCondition): Freezer {
  const ofHand = terms.filter((term) => isOfHand(term.fact));
  const ofAuction = terms.flatMap(({ fact, times }) => (isOfHand(fact) ? [] : [fact.slot, times]));
  let frozen: Map<number, RuleCondition> | undefined;
  return (values) => {
    let known = 0;
    for (let at = 0; at < ofAuction.length; at += 2)
      known += values.number(ofAuction[at] as number) * (ofAuction[at + 1] as number);
    if (ofHand.length === 0) return known >= min && known <= max ? ALWAYS : NEVER;
    frozen ??= new Map();
    let leaf = frozen.get(known);
    if (!leaf) {
      leaf = handRange(ofHand, min - known, max - known);
      if (masksOf(leaf)?.canPass.some(Boolean) === false) leaf = NEVER;
      frozen.set(known, leaf);
    }
    return leaf;
  };
}

function readsHand(condition: RuleCondition): boolean {
  if (condition instanceof RangeCondition || condition instanceof IsCondition) return condition.facts.some(isOfHand);
  return condition.children.some(readsHand);
}

/** A list of phrases is one long "and". */
const partsOf = (condition: RuleCondition): RuleCondition[] =>
  condition.children.flatMap((child) => (child.kind === condition.kind ? partsOf(child) : child));

function branchFreezer(condition: RuleCondition): Freezer {
  const [neutral, decisive, Branch] =
    condition instanceof AndCondition ? [ALWAYS, NEVER, AndCondition] : [NEVER, ALWAYS, OrCondition];
  // Tests of the auction alone go first: most rules end there.
  const parts = partsOf(condition)
    .toSorted((a, b) => Number(readsHand(a)) - Number(readsHand(b)))
    .map(freezerOf);
  return (values) => {
    let kept: RuleCondition[] | undefined;
    for (const part of parts) {
      const frozen = part(values);
      if (frozen === decisive) return decisive;
      if (frozen === neutral) continue;
      kept ??= [];
      kept.push(frozen);
    }
    if (!kept) return neutral;
    return kept.length === 1 ? (kept[0] as RuleCondition) : new Branch(kept);
  };
}

const NAMED = new WeakMap<RuleCondition, Freezer>();

/** Many rules use the same named condition, so it is frozen only once a turn. */
function namedFreezer(condition: RuleCondition): Freezer {
  const known = NAMED.get(condition);
  if (known) return known;
  const freeze = freezerOf(condition);
  let turn: AuctionValues | undefined;
  let frozen = NEVER;
  const once: Freezer = (values) => {
    if (values !== turn) frozen = freeze(values);
    turn = values;
    return frozen;
  };
  NAMED.set(condition, once);
  return once;
}

export function freezerOf(condition: RuleCondition): Freezer {
  if (condition instanceof RangeCondition) return rangeFreezer(condition);
  if (condition instanceof NamedCondition) return namedFreezer(condition.child);
  if (condition instanceof IsCondition) {
    const { fact, value } = condition;
    if (!isOfHand(fact))
      return (values) =>
        (value === true ? values.number(fact.slot) === 1 : values.text(fact.slot) === value) ? ALWAYS : NEVER;
    const leaf = sharedLeaf(fact.name, () => new HandFlag(fact));
    return () => leaf;
  }
  if (!(condition instanceof NotCondition)) return branchFreezer(condition);
  const inner = freezerOf(condition.child);
  return (values) => {
    const frozen = inner(values);
    if (frozen === ALWAYS) return NEVER;
    return frozen === NEVER ? ALWAYS : new NotCondition(frozen);
  };
}
