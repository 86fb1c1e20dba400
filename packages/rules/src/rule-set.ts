import { type ConditionResult, failedLeaves, type Predicate, type RuleCondition } from './conditions.ts';
import type { HandContext } from './facts.ts';

export interface Rule<Outcome = unknown> {
  readonly id: string;
  readonly condition: RuleCondition;
  readonly outcome: Outcome;
  readonly enabled: boolean;
  readonly priority: number;
  readonly dominanceGroup?: string | undefined;
  readonly description?: string | undefined;
}

/** Both lists run from the highest priority down. */
export interface Evaluation<R extends Rule = Rule> {
  readonly matched: readonly R[];
  readonly applied: readonly R[];
}

export type RuleTrace<R extends Rule = Rule> = { readonly rule: R } & (
  | { readonly status: 'disabled' }
  | { readonly status: 'applied'; readonly result: ConditionResult }
  | { readonly status: 'dominated'; readonly result: ConditionResult; readonly by: R }
  | { readonly status: 'failed'; readonly result: ConditionResult; readonly failed: readonly ConditionResult[] }
);

/** Highest priority first. Ties go by id, so the order of rules in a file never matters. */
export const byPrecedence = (a: Pick<Rule, 'id' | 'priority'>, b: Pick<Rule, 'id' | 'priority'>): number =>
  b.priority - a.priority || (a.id < b.id ? -1 : Number(a.id > b.id));

/** The first match of each group, and every match that has no group. `matched` is in order of precedence. */
function resolve<R extends Rule>(matched: readonly R[]): R[] {
  const applied: R[] = [];
  // Most packs have one group, so the first is kept apart and the set is made only for a second.
  let firstGroup: string | undefined;
  let otherGroups: Set<string> | undefined;
  for (const rule of matched) {
    const group = rule.dominanceGroup;
    if (group !== undefined) {
      if (group === firstGroup || otherGroups?.has(group)) continue;
      if (firstGroup === undefined) firstGroup = group;
      else otherGroups = (otherGroups ?? new Set<string>()).add(group);
    }
    applied.push(rule);
  }
  return applied;
}

/** The evaluator. */
export class RuleSet<R extends Rule = Rule> {
  /** In order of precedence. */
  readonly rules: readonly R[];
  readonly #enabled: readonly { readonly rule: R; readonly test: Predicate }[];

  constructor(rules: readonly R[]) {
    this.rules = rules.toSorted(byPrecedence);
    this.#enabled = this.rules.filter((rule) => rule.enabled).map((rule) => ({ rule, test: rule.condition.compile() }));
  }

  evaluate(context: HandContext): Evaluation<R> {
    // Detection: every enabled rule, by itself.
    const matched: R[] = [];
    for (const { rule, test } of this.#enabled) if (test(context)) matched.push(rule);
    // Resolution: only the best of each group.
    return { matched, applied: resolve(matched) };
  }

  /** The rule that `evaluate` would apply in one group, found without testing those below it. */
  winner(group: string, context: HandContext): R | undefined {
    for (const { rule, test } of this.#enabled) if (rule.dominanceGroup === group && test(context)) return rule;
    return undefined;
  }

  trace(context: HandContext): RuleTrace<R>[] {
    const results = this.rules.map((rule) => (rule.enabled ? rule.condition.evaluate(context) : undefined));
    const matched = this.rules.filter((_, index) => results[index]?.matched);
    const winners = new Map(resolve(matched).map((rule) => [rule.dominanceGroup, rule]));
    return this.rules.map((rule, index): RuleTrace<R> => {
      const result = results[index];
      if (!result) return { rule, status: 'disabled' };
      if (!result.matched) return { rule, status: 'failed', result, failed: failedLeaves(result) };
      const by = rule.dominanceGroup === undefined ? rule : (winners.get(rule.dominanceGroup) as R);
      return by !== rule ? { rule, status: 'dominated', result, by } : { rule, status: 'applied', result };
    });
  }
}
