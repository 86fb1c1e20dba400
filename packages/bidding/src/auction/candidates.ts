import { bidIndex, type Call, isBid, type Suit } from '@tenace/domain';
import {
  ALWAYS,
  AndCondition,
  byPrecedence,
  NEVER,
  NotCondition,
  OrCondition,
  type Rule,
  type RuleCondition,
} from '@tenace/rules';
import { LENGTH_FACTS } from '../facts/hand-facts.ts';
import { type AuctionValues, handRange } from '../inference/freezing.ts';
import { passesGates } from '../inference/gates.ts';
import { type BiddingRule, type CallOutcome, TURN } from '../packs/bidding-rule.ts';
import { matchesPattern } from '../packs/call-notation.ts';
import type { BiddingSystem } from '../packs/system.ts';
import { readingsAt } from './readings.ts';
import type { Standpoint } from './standpoint.ts';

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
    isOption: false,
    forcing: 'none',
    alert: false,
    kinds: [],
    agrees: undefined,
    shares: false,
    toPlay: false,
    suit: undefined,
    prefer: [],
  },
};

/**
 * Rules that name the whole auction come first, then those that name its end, then the principles; within each, the
 * conventional calls come before the natural ones.
 */
function inTiers(system: BiddingSystem, at: Standpoint, values: AuctionValues): BiddingRule[][] {
  const tiers: BiddingRule[][] = [[], [], [], [], [], []];
  const place = (rule: BiddingRule, tier: number): void => {
    tiers[2 * tier + (rule.outcome.alert ? 0 : 1)]?.push(rule);
  };
  for (const rule of system.rulesAt(at)) {
    const pattern = rule.outcome.patterns.find((each) => matchesPattern(each, at));
    if (pattern && passesGates(rule.gates, values)) place(rule, Number(pattern.isOpen));
  }
  for (const rule of system.general.passing(values)) place(rule, rule.outcome.patterns.length > 0 ? 1 : 2);
  return tiers;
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

export function candidateOf(
  rule: Rule<CallOutcome>,
  id: string,
  call: Call,
  needs: RuleCondition,
  condition: RuleCondition,
): Candidate {
  const { priority, description, outcome } = rule;
  return { id, call, condition, needs, enabled: true, priority, dominanceGroup: TURN, description, outcome };
}

/** The rules that apply. A call belongs to the first tier that names it. */
function applicable(system: BiddingSystem, at: Standpoint, values: AuctionValues): Candidate[] {
  const closed: Call[] = at.isForced ? ['Pass'] : [];
  const taken: Call[] = [];
  const { isInArtificialBid } = at;
  const isClosed = (call: Call): boolean => !at.isLegal(call) || closed.includes(call);
  const isTaken = (call: Call): boolean => taken.includes(call) || isClosed(call);
  const isBarred = (call: Call, { toPlay, shares }: CallOutcome): boolean =>
    isClosed(call) || (call === 'Pass' ? isInArtificialBid && !toPlay : !shares && taken.includes(call));
  const tiers = inTiers(system, at, values);
  const found: Candidate[] = [];
  for (const rules of tiers) {
    // No natural principle makes a call that a person would mean as conventional.
    if (rules === tiers.at(-1))
      for (const { call } of readingsAt(system.conventionalReadings.passing(values), at, values)) closed.push(call);
    const first = found.length;
    for (const rule of rules) {
      const call = rule.outcome.call(at, isTaken);
      const needs = call && !isBarred(call, rule.outcome) ? rule.freeze(values) : NEVER;
      if (call && needs !== NEVER) found.push(candidateOf(rule, rule.id, call, needs, needs));
    }
    for (let index = first; index < found.length; index++) {
      const { call, outcome } = found[index] as Candidate;
      if (outcome.alert && call !== 'Pass') closed.push(call);
      else if (!outcome.shares) taken.push(call);
    }
  }
  return found.sort(byPrecedence);
}

/**
 * The rules that can make a call at this turn, in order of precedence. A call belongs to the most exact rules that
 * name it, so that a principle never bids a natural 2♣ where 2♣ is Stayman. A forcing call cannot be passed.
 */
export function candidatesAt(system: BiddingSystem, at: Standpoint, values: AuctionValues): Candidate[] {
  const bySource: Candidate[][] = [];
  for (const each of applicable(system, at, values)) {
    const expansions = bySource.at(-1);
    if (expansions?.[0]?.outcome.source === each.outcome.source) expansions.push(each);
    else bySource.push([each]);
  }
  const candidates: Candidate[] = [];
  for (const expansions of bySource) candidates.push(...inPreference(expansions));
  candidates.push(LAST_RESORT);
  return candidates;
}
