import { bidIndex, type Call, isBid, legalCalls, type Suit } from '@tenace/domain';
import { ALWAYS, AndCondition, NEVER, NotCondition, OrCondition, type Rule, type RuleCondition } from '@tenace/rules';
import { auctionValues } from './auction-facts.ts';
import { type BiddingRule, type CallOutcome, TURN } from './bidding-rule.ts';
import { matchesPattern } from './call-notation.ts';
import { handRange } from './freezing.ts';
import { LENGTH_FACTS } from './hand-facts.ts';
import type { Standpoint } from './standpoint.ts';
import type { BiddingSystem, LoadedRule } from './system.ts';

/** A rule as it stands at one turn: its call is legal, and its condition tests only the hand. */
export interface Candidate extends Rule<CallOutcome> {
  readonly call: Call;
  /** The condition without the preference among the rule's suits. */
  readonly needs: RuleCondition;
}

/** The id given for a pass that no rule chose. */
export const NO_RULE = 'no-rule';

const LAST_RESORT: Candidate = {
  id: NO_RULE,
  call: 'Pass',
  condition: ALWAYS,
  needs: ALWAYS,
  enabled: true,
  priority: -Infinity,
  dominanceGroup: TURN,
  description: 'No rule of the system applies.',
  outcome: {
    source: NO_RULE,
    patterns: [],
    call: () => 'Pass',
    forcing: 'none',
    alert: false,
    shares: false,
    toPlay: false,
    suit: undefined,
    prefer: [],
  },
};

const TIERS = 6;

/**
 * Rules that name the whole auction come first, then those that name its end, then the principles; within each, the
 * conventional calls come before the natural ones. −1 when the auction does not match.
 */
function tierOf({ outcome: { patterns, alert } }: BiddingRule, at: Standpoint): number {
  const natural = alert ? 0 : 1;
  for (const pattern of patterns) if (matchesPattern(pattern, at.readings)) return (pattern.isOpen ? 2 : 0) + natural;
  return patterns.length === 0 ? 4 + natural : -1;
}

const LONGER = new Map<string, RuleCondition>();

function longerThan(suit: Suit, other: Suit): RuleCondition {
  const test =
    LONGER.get(suit + other) ??
    handRange(
      [
        { fact: LENGTH_FACTS[suit], times: 1 },
        { fact: LENGTH_FACTS[other], times: -1 },
      ],
      1,
      Infinity,
    );
  LONGER.set(suit + other, test);
  return test;
}

const height = ({ call }: Candidate): number => (isBid(call) ? bidIndex(call) : 0);

/** Ranks the expansions of one rule, which come with the higher suits first. */
function inPreference(expansions: readonly Candidate[]): readonly Candidate[] {
  if (expansions.length === 1) return expansions;
  const { prefer } = (expansions[0] as Candidate).outcome;
  const ranked = prefer.includes('cheaper') ? expansions.toSorted((a, b) => height(a) - height(b)) : expansions;
  return ranked.map((candidate, place) => {
    const { suit } = candidate.outcome;
    const longer = (prefer[0] === 'longer' ? ranked.slice(place + 1) : []).flatMap(({ needs, outcome }) =>
      suit && outcome.suit && outcome.suit !== suit ? new AndCondition([longerThan(outcome.suit, suit), needs]) : [],
    );
    const condition =
      longer.length === 0
        ? candidate.needs
        : new AndCondition([candidate.needs, new NotCondition(new OrCondition(longer))]);
    return candidateOf(candidate, (expansions[place] as Candidate).id, candidate.call, candidate.needs, condition);
  });
}

function candidateOf(
  rule: BiddingRule,
  id: string,
  call: Call,
  needs: RuleCondition,
  condition: RuleCondition,
): Candidate {
  const { priority, description, outcome } = rule;
  return { id, call, condition, needs, enabled: true, priority, dominanceGroup: TURN, description, outcome };
}

/** The rules that apply, each in the place that it has in `rules`. A call belongs to the first tier that names it. */
function applicable(rules: readonly LoadedRule[], at: Standpoint): (Candidate | undefined)[] {
  const values = auctionValues(at);
  const open = new Set(legalCalls(at.auction));
  if (at.isForced) open.delete('Pass');
  const { isInArtificialBid } = at;
  const taken = new Set<Call>();
  const isTaken = (call: Call): boolean => taken.has(call) || !open.has(call);
  const isBarred = (call: Call, { toPlay, shares }: CallOutcome): boolean =>
    !open.has(call) || (call === 'Pass' ? isInArtificialBid && !toPlay : !shares && taken.has(call));
  const tiers = rules.map(({ rule }) => tierOf(rule, at));
  const found = new Array<Candidate | undefined>(rules.length);
  for (let tier = 0; tier < TIERS; tier++) {
    const named: Candidate[] = [];
    for (let index = tiers.indexOf(tier); index >= 0; index = tiers.indexOf(tier, index + 1)) {
      const { rule, freeze } = rules[index] as LoadedRule;
      const call = rule.outcome.call(at, isTaken);
      const needs = call && !isBarred(call, rule.outcome) ? freeze(values) : NEVER;
      if (!call || needs === NEVER) continue;
      const candidate = candidateOf(rule, rule.id, call, needs, needs);
      found[index] = candidate;
      named.push(candidate);
    }
    for (const { call, outcome } of named) {
      if (outcome.alert && call !== 'Pass') open.delete(call);
      else if (!outcome.shares) taken.add(call);
    }
  }
  return found;
}

/**
 * The rules that can make a call at this turn, in order of precedence. A call belongs to the most exact rules that
 * name it, so that a principle never bids a natural 2♣ where 2♣ is Stayman. A forcing call cannot be passed.
 */
export function candidatesAt(system: BiddingSystem, at: Standpoint): Candidate[] {
  const bySource: Candidate[][] = [];
  for (const each of applicable(system.rulesAfter(at.auction), at)) {
    if (!each) continue;
    const expansions = bySource.at(-1);
    if (expansions?.[0]?.outcome.source === each.outcome.source) expansions.push(each);
    else bySource.push([each]);
  }
  const candidates: Candidate[] = [];
  for (const expansions of bySource) candidates.push(...inPreference(expansions));
  candidates.push(LAST_RESORT);
  return candidates;
}
