import type { ConditionResult, Predicate, RuleCondition } from './conditions.ts';
import type { Fact, FactValue, HandContext } from './facts.ts';

const NO_CHILDREN: readonly never[] = [];

/** A test of some facts. A game's own leaf kinds extend it. */
export abstract class LeafCondition implements RuleCondition {
  abstract readonly kind: string;
  /** The facts that it reads. */
  abstract readonly facts: readonly Fact[];
  readonly children: readonly RuleCondition[] = NO_CHILDREN;

  abstract compile(): Predicate;
  abstract describe(): string;

  evaluate(context: HandContext): ConditionResult {
    const values = Object.fromEntries(this.facts.map((fact) => [fact.name, context.values[fact.slot] as FactValue]));
    return { condition: this, matched: this.compile()(context), values, children: NO_CHILDREN };
  }
}

/** A yes-or-no fact holds, or a text fact is a given word. */
export class IsCondition extends LeafCondition {
  readonly kind = 'is';
  readonly fact: Fact;
  readonly value: true | string;

  constructor(fact: Fact, value: true | string = true) {
    super();
    this.fact = fact;
    this.value = value;
  }

  get facts(): readonly Fact[] {
    return [this.fact];
  }

  compile(): Predicate {
    const { fact, value } = this;
    const { slot } = fact;
    return (context) => context.values[slot] === value;
  }

  describe(): string {
    return this.value === true ? this.fact.label : `${this.fact.label} is ${this.value}`;
  }
}

export interface Term {
  readonly fact: Fact;
  readonly times: number;
}

function describeRange(min: number, max: number): string {
  if (min === max) return `exactly ${min}`;
  if (max === Infinity) return `at least ${min}`;
  return min === -Infinity ? `at most ${max}` : `${min}–${max}`;
}

const describeSum = (terms: readonly Term[]): string =>
  terms
    .map(({ fact, times }) => (Math.abs(times) === 1 ? fact.label : `${Math.abs(times)} × ${fact.label}`))
    .join(' plus ');

/** A number fact, or a sum of them, lies in a range. Every comparison comes to this: `a > b` is `a - b` from 1 up. */
export class RangeCondition extends LeafCondition {
  readonly kind = 'range';
  readonly terms: readonly Term[];
  readonly min: number;
  readonly max: number;
  #compiled: Predicate | undefined;

  constructor(terms: readonly Term[], min: number, max: number) {
    super();
    this.terms = terms;
    this.min = min;
    this.max = max;
  }

  get facts(): readonly Fact[] {
    return this.terms.map((term) => term.fact);
  }

  total(context: HandContext): number {
    let sum = 0;
    for (const { fact, times } of this.terms) sum += times * (context.values[fact.slot] as number);
    return sum;
  }

  compile(): Predicate {
    this.#compiled ??= this.#test();
    return this.#compiled;
  }

  #test(): Predicate {
    const { terms, min, max } = this;
    const slot = terms.length === 1 && terms[0]?.times === 1 ? terms[0].fact.slot : -1;
    return (context) => {
      const value = slot < 0 ? this.total(context) : (context.values[slot] as number);
      return value >= min && value <= max;
    };
  }

  describe(): string {
    const { terms, min, max } = this;
    const added = describeSum(terms.filter((term) => term.times > 0));
    const taken = describeSum(terms.filter((term) => term.times < 0));
    if (!taken) return `${describeRange(min, max)} ${added}`;
    if (!added) return `${describeRange(0 - max, 0 - min)} ${taken}`;
    if (min === 0 && max === 0) return `as many ${added} as ${taken}`;
    if (max === Infinity && min === 0) return `at least as many ${added} as ${taken}`;
    if (max === Infinity && min === 1) return `more ${added} than ${taken}`;
    if (min === -Infinity && max === 0) return `no more ${added} than ${taken}`;
    if (min === -Infinity && max === -1) return `fewer ${added} than ${taken}`;
    return `${describeRange(min, max)} more ${added} than ${taken}`;
  }
}
