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

/** 0 for a rule that names the whole auction, 1 for one that names its end, 2 for a principle; −1 for no match. */
function tierOf({ outcome: { patterns } }: BiddingRule, at: Standpoint): number {
  if (patterns.length === 0) return 2;
  const pattern = patterns.find((each) => matchesPattern(each, at.readings));
  return pattern ? Number(pattern.isOpen) : -1;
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

/**
 * The rules that can make a call at this turn, in order of precedence. A call belongs to the most exact rules that
 * name it, so that a principle never bids a natural 2♣ where 2♣ is Stayman. A forcing call cannot be passed.
 */
export function candidatesAt(system: BiddingSystem, at: Standpoint): Candidate[] {
  const values = auctionValues(at);
  const legal = new Set(legalCalls(at.auction));
  if (at.isForced) legal.delete('Pass');
  const { isInArtificialBid } = at;
  const rules = system.rulesAfter(at.auction);
  const tiers = rules.map(({ rule }) => tierOf(rule, at));
  const found = new Array<Candidate | undefined>(rules.length);
  /** For each call that a more exact rule has taken, whether it is artificial. */
  const taken = new Map<Call, boolean>();
  const isTaken = (call: Call): boolean => taken.has(call);
  for (let tier = 0; tier < 3; tier++) {
    for (let index = tiers.indexOf(tier); index >= 0; index = tiers.indexOf(tier, index + 1)) {
      const { rule, freeze } = rules[index] as LoadedRule;
      const call = rule.outcome.call(at, isTaken);
      if (!call || !legal.has(call)) continue;
      const barred =
        call === 'Pass'
          ? isInArtificialBid && !rule.outcome.toPlay
          : rule.outcome.shares
            ? taken.get(call)
            : taken.has(call);
      const needs = barred ? NEVER : freeze(values);
      if (needs !== NEVER) found[index] = candidateOf(rule, rule.id, call, needs, needs);
    }
    for (const each of found) {
      if (each && !each.outcome.shares) taken.set(each.call, each.outcome.alert || taken.get(each.call) === true);
    }
  }
  const bySource = new Map<string, Candidate[]>();
  for (const each of found) {
    if (each) bySource.set(each.outcome.source, [...(bySource.get(each.outcome.source) ?? []), each]);
  }
  const candidates: Candidate[] = [];
  for (const expansions of bySource.values()) candidates.push(...inPreference(expansions));
  candidates.push(LAST_RESORT);
  return candidates;
}
