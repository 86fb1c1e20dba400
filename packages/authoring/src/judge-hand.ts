import { type BiddingSystem, type Candidate, candidatesFor, handContext, type Situation } from '@tenace/bidding';
import { type Call, parseHand } from '@tenace/domain';
import { parsePokerHand, pokerContext } from '@tenace/poker';
import {
  type ConditionResult,
  type FactValue,
  type HandContext,
  type Rule,
  RuleSet,
  type RuleTrace,
} from '@tenace/rules';
import type { OpenPack } from './open-pack.ts';

export interface FailedLeaf {
  readonly needs: string;
  /** The facts that it compared, by name. */
  readonly values: Readonly<Record<string, FactValue>>;
}

/** One rule's trace as plain data. */
export interface RuleStory {
  readonly rule: string;
  readonly call: Call | undefined;
  readonly status: RuleTrace['status'];
  readonly by: string | undefined;
  readonly failed: readonly FailedLeaf[] | undefined;
}

/** Ids are as the pack writes them, best first. */
export interface Verdict {
  readonly matched: readonly string[];
  readonly applied: readonly string[];
  /** For a bidding system. */
  readonly call: Call | undefined;
  readonly trace: readonly RuleStory[] | undefined;
}

/** Takes a hand as a person types it, and throws an InputError for a bad one. */
export type Judge = (hand: string, withTrace: boolean) => Verdict;

interface Reading<R extends Rule> {
  contextOf(hand: string): HandContext;
  idOf(rule: R): string;
  callOf?(rule: R): Call;
}

const valuesOf = ({ values, children }: ConditionResult): FailedLeaf['values'] =>
  Object.assign({}, values, ...children.map(valuesOf));

/** The branches of a tree often fail on the same test. */
function distinctLeaves(leaves: readonly ConditionResult[]): FailedLeaf[] {
  const byNeed = new Map(leaves.map((leaf) => [leaf.condition.describe(), valuesOf(leaf)]));
  return [...byNeed].map(([needs, values]) => ({ needs, values }));
}

function judgeBy<R extends Rule>(rules: RuleSet<R>, { contextOf, idOf, callOf }: Reading<R>): Judge {
  const idsOf = (some: readonly R[]): string[] => [...new Set(some.map(idOf))];
  const storyOf = (trace: RuleTrace<R>): RuleStory => ({
    rule: idOf(trace.rule),
    call: callOf?.(trace.rule),
    status: trace.status,
    by: trace.status === 'dominated' ? idOf(trace.by) : undefined,
    failed: trace.status === 'failed' ? distinctLeaves(trace.failed) : undefined,
  });
  return (hand, withTrace) => {
    const context = contextOf(hand);
    const { matched, applied } = rules.evaluate(context);
    return {
      matched: idsOf(matched),
      applied: idsOf(applied),
      call: applied[0] && callOf?.(applied[0]),
      trace: withTrace ? rules.trace(context).map(storyOf) : undefined,
    };
  };
}

const bridgeJudge = (system: BiddingSystem, situation: Situation): Judge =>
  judgeBy<Candidate>(new RuleSet(candidatesFor({ NS: system, EW: system }, situation)), {
    contextOf: (hand) => handContext(parseHand(hand)),
    idOf: (rule) => rule.outcome.source,
    callOf: (rule) => rule.call,
  });

/** Only a bidding system reads the situation. */
export const judgeFor = (pack: OpenPack, situation: Situation): Judge =>
  pack.game === 'bridge'
    ? bridgeJudge(pack.system, situation)
    : judgeBy(pack.rules, { contextOf: (hand) => pokerContext(parsePokerHand(hand)), idOf: (rule) => rule.id });
