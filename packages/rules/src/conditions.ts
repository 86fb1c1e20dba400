import type { FactValue, HandContext } from './facts.ts';

export interface ConditionResult {
  readonly condition: RuleCondition;
  readonly matched: boolean;
  /** The facts that a leaf compared, by name. */
  readonly values: Readonly<Record<string, FactValue>>;
  readonly children: readonly ConditionResult[];
}

export type Predicate = (context: HandContext) => boolean;

/** A single predicate. It knows nothing of rules or of dominance. */
export interface RuleCondition {
  readonly kind: string;
  readonly children: readonly RuleCondition[];
  /** The verdict with its reasons. */
  evaluate(context: HandContext): ConditionResult;
  /** The same verdict alone, as a fast closure. */
  compile(): Predicate;
  /** What it asks for, in plain English. */
  describe(): string;
}

abstract class BranchCondition implements RuleCondition {
  abstract readonly kind: string;
  readonly children: readonly RuleCondition[];
  #compiled: Predicate | undefined;

  constructor(children: readonly RuleCondition[]) {
    this.children = children;
  }

  protected abstract verdict(results: readonly ConditionResult[]): boolean;
  protected abstract join(tests: readonly Predicate[]): Predicate;
  abstract describe(): string;

  evaluate(context: HandContext): ConditionResult {
    const children = this.children.map((child) => child.evaluate(context));
    return { condition: this, matched: this.verdict(children), values: {}, children };
  }

  compile(): Predicate {
    this.#compiled ??= this.join(this.children.map((child) => child.compile()));
    return this.#compiled;
  }
}

const describePart = (part: RuleCondition): string =>
  part.children.length > 1 ? `(${part.describe()})` : part.describe();

export class AndCondition extends BranchCondition {
  readonly kind = 'all';

  protected verdict(results: readonly ConditionResult[]): boolean {
    return results.every((result) => result.matched);
  }

  protected join(tests: readonly Predicate[]): Predicate {
    const [first, second] = tests;
    if (first && second && tests.length === 2) return (context) => first(context) && second(context);
    return (context) => {
      for (const test of tests) if (!test(context)) return false;
      return true;
    };
  }

  describe(): string {
    return this.children.map(describePart).join(' and ') || 'always';
  }
}

export class OrCondition extends BranchCondition {
  readonly kind = 'any';

  protected verdict(results: readonly ConditionResult[]): boolean {
    return results.some((result) => result.matched);
  }

  protected join(tests: readonly Predicate[]): Predicate {
    return (context) => {
      for (const test of tests) if (test(context)) return true;
      return false;
    };
  }

  describe(): string {
    return this.children.map(describePart).join(' or ') || 'never';
  }
}

export class NotCondition extends BranchCondition {
  readonly kind = 'not';
  readonly child: RuleCondition;

  constructor(child: RuleCondition) {
    super([child]);
    this.child = child;
  }

  protected verdict(results: readonly ConditionResult[]): boolean {
    return !results[0]?.matched;
  }

  protected join(tests: readonly Predicate[]): Predicate {
    const test = tests[0] as Predicate;
    return (context) => !test(context);
  }

  describe(): string {
    return `not ${describePart(this.child)}`;
  }
}

/** A condition that a pack has named, to use it again. */
export class NamedCondition extends BranchCondition {
  readonly kind = 'named';
  readonly name: string;
  readonly child: RuleCondition;

  constructor(name: string, child: RuleCondition) {
    super([child]);
    this.name = name;
    this.child = child;
  }

  protected verdict(results: readonly ConditionResult[]): boolean {
    return results[0]?.matched === true;
  }

  protected join(tests: readonly Predicate[]): Predicate {
    return tests[0] as Predicate;
  }

  describe(): string {
    return this.name.replace(/[-_.]/g, ' ');
  }
}

export const ALWAYS: RuleCondition = new AndCondition([]);
export const NEVER: RuleCondition = new OrCondition([]);

/** The leaves to blame for a result that did not match. A `not` counts as a leaf. */
export function failedLeaves(result: ConditionResult): ConditionResult[] {
  if (result.matched) return [];
  const isLeaf = result.children.length === 0 || result.condition instanceof NotCondition;
  return isLeaf ? [result] : result.children.flatMap(failedLeaves);
}
