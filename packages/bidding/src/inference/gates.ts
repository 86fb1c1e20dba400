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

/** The gates of one fact. Each list has a bit for each rule. */
interface FactGates {
  readonly slot: number;
  readonly gated: Int32Array;
  /** By the fact's value. */
  readonly failing: Map<number, Int32Array>;
}

/** Tries the gates of many rules at once, a fact at a time, and asks for no fact that only failed rules need. */
export class GatedRules<R extends { readonly gates: Gates }> {
  readonly #rules: readonly R[];
  readonly #facts: readonly FactGates[];
  readonly #all: Int32Array;

  constructor(rules: readonly R[]) {
    this.#rules = rules;
    this.#all = this.#bits(() => true);
    const uses = new Map<number, number>();
    const slotsOf = ({ gates }: R): number[] => gates.filter((_, at) => at % 3 === 0);
    for (const slot of rules.flatMap(slotsOf)) uses.set(slot, (uses.get(slot) ?? 0) + 1);
    this.#facts = [...uses]
      .sort(([, one], [, other]) => other - one)
      .map(([slot]) => ({ slot, gated: this.#bits((rule) => slotsOf(rule).includes(slot)), failing: new Map() }));
  }

  /** In their order. */
  passing(values: AuctionValues): R[] {
    const left = this.#all.slice();
    for (const fact of this.#facts) {
      let isNeeded = 0;
      for (let word = 0; word < left.length; word++) isNeeded |= (left[word] as number) & (fact.gated[word] as number);
      if (!isNeeded) continue;
      const failing = this.#failing(fact, values.number(fact.slot));
      for (let word = 0; word < left.length; word++) (left[word] as number) &= ~(failing[word] as number);
    }
    const found: R[] = [];
    for (let word = 0; word < left.length; word++)
      for (let bits = left[word] as number; bits !== 0; bits &= bits - 1)
        found.push(this.#rules[32 * word + 31 - Math.clz32(bits & -bits)] as R);
    return found;
  }

  #failing({ slot, failing }: FactGates, value: number): Int32Array {
    const known = failing.get(value);
    if (known) return known;
    const isShut = (gates: Gates, at: number): boolean =>
      at % 3 === 0 && gates[at] === slot && (value < (gates[at + 1] as number) || value > (gates[at + 2] as number));
    const bits = this.#bits(({ gates }) => gates.some((_, at) => isShut(gates, at)));
    failing.set(value, bits);
    return bits;
  }

  #bits(has: (rule: R) => boolean): Int32Array {
    const bits = new Int32Array(Math.ceil(this.#rules.length / 32));
    for (const [at, rule] of this.#rules.entries()) if (has(rule)) (bits[at >> 5] as number) |= 1 << at;
    return bits;
  }
}
