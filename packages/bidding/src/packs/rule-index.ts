import type { BiddingRule } from './bidding-rule.ts';
import type { Pattern } from './call-notation.ts';

/** Rules that name an auction, and the shorter lists that questions about the auction have made of them. */
export class RuleIndex {
  readonly rules: readonly BiddingRule[];
  readonly #narrower = new Map<string | number, RuleIndex>();

  constructor(rules: readonly BiddingRule[]) {
    this.rules = rules;
  }

  /** Those with a pattern that `mayMatch`. The same `key` must always stand for the same question. */
  narrowed(key: string | number, mayMatch: (pattern: Pattern) => boolean): RuleIndex {
    let index = this.#narrower.get(key);
    if (!index) {
      index = new RuleIndex(this.rules.filter(({ outcome }) => outcome.patterns.some(mayMatch)));
      this.#narrower.set(key, index);
    }
    return index;
  }
}
