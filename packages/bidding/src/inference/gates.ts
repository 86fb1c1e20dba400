import { IsCondition, NotCondition, RangeCondition, type RuleCondition } from '@tenace/rules';
import { HAND_FACTS } from '../facts/hand-facts.ts';
import type { AuctionValues } from './freezing.ts';

/**
 * The simple tests of the auction that a condition cannot do without, each as a fact's slot, a least and a most. Most
 * rules fail one at most turns, and this is a quicker way to find out than to freeze them.
 */
export type Gates = readonly number[];

const FAR = 1000;

export function gatesOf(condition: RuleCondition): Gates {
  if (condition.kind === 'all' || condition.kind === 'named') return condition.children.flatMap(gatesOf);
  const leaf = condition instanceof NotCondition ? condition.child : condition;
  const isNegated = leaf !== condition;
  if (leaf instanceof IsCondition && leaf.value === true && leaf.fact.slot >= HAND_FACTS.length)
    return [leaf.fact.slot, Number(!isNegated), Number(!isNegated)];
  if (isNegated || !(leaf instanceof RangeCondition) || leaf.terms.length > 1) return [];
  const [term] = leaf.terms;
  if (term?.times !== 1 || term.fact.slot < HAND_FACTS.length) return [];
  return [term.fact.slot, Math.max(leaf.min, -FAR), Math.min(leaf.max, FAR)];
}

export function passesGates(gates: Gates, values: AuctionValues): boolean {
  for (let at = 0; at < gates.length; at += 3) {
    const value = values.number(gates[at] as number);
    if (value < (gates[at + 1] as number) || value > (gates[at + 2] as number)) return false;
  }
  return true;
}
