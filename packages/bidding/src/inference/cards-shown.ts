import { IsCondition, RangeCondition, type RuleCondition } from '@tenace/rules';
import type { Reading } from '../auction/standpoint.ts';
import type { HandFact } from '../facts/hand-facts.ts';

// What calls show of the cards themselves, such as key cards or a stopper, read from the conditions of their rules.
// A set of values is a mask: bit n stands for the value n, and yes is 1.

const MOST = 5;
const ANY_VALUE = (1 << (MOST + 1)) - 1;

function leafValues(leaf: RangeCondition | IsCondition, fact: HandFact, wanted: boolean): number {
  const { facts } = leaf;
  if (facts.length > 1 || facts[0]?.slot !== fact.slot) return ANY_VALUE;
  let passing = 0;
  for (let value = 0; value <= MOST; value++) {
    const total = leaf instanceof RangeCondition ? value * (leaf.terms[0]?.times ?? 1) : value;
    const passes = leaf instanceof RangeCondition ? total >= leaf.min && total <= leaf.max : value === 1;
    if (passes === wanted) passing |= 1 << value;
  }
  return passing;
}

/** The values of `fact` with which the condition can have the `wanted` verdict. */
function valuesFor(condition: RuleCondition, fact: HandFact, wanted: boolean): number {
  if (condition instanceof RangeCondition || condition instanceof IsCondition)
    return leafValues(condition, fact, wanted);
  const { kind, children } = condition;
  const needsAll = (kind === 'all') === wanted;
  let values = needsAll ? ANY_VALUE : 0;
  for (const child of children) {
    const part = valuesFor(child, fact, kind === 'not' ? !wanted : wanted);
    values = needsAll ? values & part : values | part;
  }
  return values;
}

/** The least and the most that one player's calls allow. Of two calls that disagree, the later counts. */
export function rangeShown(calls: readonly Reading[], fact: HandFact, most: number = 1): [min: number, max: number] {
  const possible = (1 << (most + 1)) - 1;
  let values = possible;
  for (const { needs } of calls) {
    const shown = needs.reduce((mask, condition) => mask | valuesFor(condition, fact, true), 0) & possible;
    values = values & shown || shown || values;
  }
  return [31 - Math.clz32(values & -values), 31 - Math.clz32(values)];
}
