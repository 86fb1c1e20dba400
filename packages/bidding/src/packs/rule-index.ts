import type { Reading } from '../auction/standpoint.ts';
import type { BiddingRule } from './bidding-rule.ts';
import type { Pattern, Step } from './call-notation.ts';

/** How many of the last calls are looked up. */
const DEPTH = 6;

/** For one of the last calls, the patterns that allow it. Each list has a bit for each pattern. */
interface Place {
  /** Those that ask nothing of it: they begin later, or follow passes alone. */
  readonly open: Int32Array;
  readonly afterPasses: Int32Array;
  /** By the call, or by the kind of call that a step names. */
  readonly named: Map<string, Int32Array>;
}

/** Finds the rules whose auctions may match, without a look at the others. */
export class RuleIndex {
  readonly #rules: BiddingRule[] = [];
  readonly #places: readonly Place[];
  readonly #left: Int32Array;
  readonly #allowed: Int32Array;

  constructor(rules: readonly BiddingRule[]) {
    const words = Math.ceil(rules.reduce((count, { outcome }) => count + outcome.patterns.length, 0) / 32);
    const bits = (): Int32Array => new Int32Array(words);
    this.#left = bits();
    this.#allowed = bits();
    this.#places = Array.from({ length: DEPTH }, () => ({ open: bits(), afterPasses: bits(), named: new Map() }));
    for (const rule of rules) for (const pattern of rule.outcome.patterns) this.#add(rule, pattern);
  }

  /** In the order given, each once. */
  mayMatch(readings: readonly Reading[]): BiddingRule[] {
    const left = this.#left.fill(-1);
    for (const [ago, { open, afterPasses, named }] of this.#places.entries()) {
      const reading = readings.at(-1 - ago);
      const allowed = this.#allowed;
      allowed.set(open);
      if (!reading || reading.call === 'Pass') addBits(allowed, afterPasses);
      if (reading) addBits(allowed, named.get(reading.call));
      for (const kind of reading?.kinds ?? []) addBits(allowed, named.get(`@${kind}`));
      for (let word = 0; word < left.length; word++) (left[word] as number) &= allowed[word] as number;
    }
    const found: BiddingRule[] = [];
    for (let word = 0; word < left.length; word++) {
      for (let bits = left[word] as number; bits !== 0; bits &= bits - 1) {
        const rule = this.#rules[32 * word + 31 - Math.clz32(bits & -bits)] as BiddingRule;
        if (rule !== found.at(-1)) found.push(rule);
      }
    }
    return found;
  }

  #add(rule: BiddingRule, { steps, isOpen }: Pattern): void {
    const at = this.#rules.push(rule) - 1;
    const mark = (bits: Int32Array): void => {
      (bits[at >> 5] as number) |= 1 << at;
    };
    for (const [ago, { open, afterPasses, named }] of this.#places.entries()) {
      const choices: readonly Step[] | undefined = steps.at(-1 - ago);
      if (!choices) mark(isOpen ? open : afterPasses);
      for (const { calls, kind } of choices ?? []) {
        for (const name of kind ? [`@${kind}`] : calls) {
          if (!named.has(name)) named.set(name, new Int32Array(open.length));
          mark(named.get(name) as Int32Array);
        }
      }
    }
  }
}

function addBits(to: Int32Array, bits: Int32Array | undefined): void {
  if (bits) for (let word = 0; word < to.length; word++) (to[word] as number) |= bits[word] as number;
}
