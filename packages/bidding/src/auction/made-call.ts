import { type Call, isBid, levelOf, strainOf, trumpsOf } from '@tenace/domain';
import { byPrecedence, type HandContext, type Rule, type RuleCondition } from '@tenace/rules';
import { handFact, LENGTH_FACTS } from '../facts/hand-facts.ts';
import { IS_FREAK } from '../facts/shapes.ts';
import { type AuctionValues, handRange } from '../inference/freezing.ts';
import { ANY_HAND, type HandSet } from '../inference/hand-set.ts';
import { narrow, sift } from '../inference/narrowing.ts';
import type { BiddingRule, CallOutcome } from '../packs/bidding-rule.ts';
import { PRIORITY_BANDS } from '../packs/priorities.ts';
import type { BiddingSystem } from '../packs/system.ts';
import { type Candidate, NO_RULE } from './candidates.ts';
import { optionsAt } from './options.ts';
import { readingsAt } from './readings.ts';
import { FORCINGS, type Reading, type Standpoint } from './standpoint.ts';

/** As much of a turn as it takes to read a call. */
interface Turn {
  readonly at: Standpoint;
  readonly we: { readonly system: BiddingSystem };
  readonly candidates: readonly Candidate[];
  values(): AuctionValues;
  choose(hand: HandContext): Candidate;
}

/** A call, with the turn at which it was made. */
export interface MadeCall extends Reading {
  readonly turn: Turn;
  /** The system would make it with some hand. Otherwise it is read as a club partner would read it. */
  readonly isByRule: boolean;
  /** How many of the caller's first calls no longer count, because later ones contradict them. */
  readonly relaxed: number;
}

type Source = Omit<Rule<CallOutcome>, 'condition'> & { readonly needs: RuleCondition };

const HCP = handFact('hcp');

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

const relaxedBefore = (turn: Turn): number => (turn.at.last('me') as MadeCall | undefined)?.relaxed ?? 0;

function madeCall(turn: Turn, call: Call, hands: HandSet, likeliest: readonly Source[], isByRule: boolean): MadeCall {
  const rules = turn.we.system.isFirstEdition ? likeliest.toSorted(byPrecedence) : likeliest;
  const meant = rules.length > 1 ? rules.filter((rule) => rule.id !== NO_RULE) : rules;
  const agreed = distinct(rules.map(({ outcome }) => outcome.agrees));
  return {
    call,
    rules: distinct(rules.map(({ outcome }) => outcome.source)),
    purposes: distinct(meant.flatMap((rule) => rule.description ?? [])),
    kinds: distinct(rules.flatMap(({ outcome }) => outcome.kinds)),
    agrees: agreed.length === 1 ? agreed[0] : undefined,
    needs: rules.map((rule) => rule.needs),
    alert: rules.some(({ outcome }) => outcome.alert),
    forcing: FORCINGS.find((forcing) => rules.some(({ outcome }) => outcome.forcing === forcing)) ?? 'none',
    hands,
    misbid: false,
    turn,
    isByRule,
    relaxed: relaxedBefore(turn),
  };
}

/** A pass that is taken for granted, and so shows nothing. */
export const expectedPass = (turn: Turn): MadeCall => madeCall(turn, 'Pass', turn.at.hands('me'), [], false);

/** People misbid: let go of their oldest call until the rest agree. */
function byRelaxing(turn: Turn, call: Call): MadeCall | undefined {
  const earlier = turn.at.callsBy('me') as readonly MadeCall[];
  for (let relaxed = relaxedBefore(turn) + 1; relaxed <= earlier.length; relaxed++) {
    const kept = earlier.slice(relaxed).filter((made) => made.isByRule);
    const before = kept.reduce((left, made) => sift(left, made.turn.candidates, made.call).hands, ANY_HAND);
    const { hands, rules } = sift(before, turn.candidates, call);
    if (!hands.isEmpty) return { ...madeCall(turn, call, hands, rules, true), misbid: true, relaxed };
  }
  return undefined;
}

/** The person followed a rule, although the system has a better one for such hands. A last resort explains nothing. */
function byOwnCondition(turn: Turn, call: Call): MadeCall | undefined {
  const named = turn.candidates.filter((rule) => rule.call === call && rule.priority > PRIORITY_BANDS.pass);
  const { hands, rules } = sift(turn.at.hands('me'), named, call);
  return hands.isEmpty ? undefined : withOrdinaryHands(madeCall(turn, call, hands, rules, false), rules);
}

function byReading(turn: Turn, call: Call): MadeCall | undefined {
  const { at } = turn;
  const covers = ({ outcome }: BiddingRule): boolean => outcome.reads?.(at).includes(call) === true;
  const [reading] = readingsAt(turn.we.system.readings.filter(covers), at, turn.values());
  if (!reading) return undefined;
  const { rule, needs } = reading;
  const hands = narrow(at.hands('me'), needs);
  return madeCall(turn, call, hands.isEmpty ? at.hands('me') : hands, [{ needs, ...rule }], false);
}

/** A bid that no rule makes takes its purpose from the option that allows it, unless a player would take it as forcing. */
function byOption(turn: Turn, call: Call, assumed: MadeCall): MadeCall {
  if (assumed.forcing !== 'none') return assumed;
  const natural = optionsAt(turn.we.system, turn.at, turn.values(), call).filter(({ outcome }) => !outcome.alert);
  const [first] = natural;
  return first ? { ...madeCall(turn, call, assumed.hands, [first], false), needs: [] } : assumed;
}

/** What any player would assume: a suit is natural, and a cue bid forces. */
function byAssumption(turn: Turn, call: Call): MadeCall {
  const { at } = turn;
  const before = at.hands('me');
  const unknown = { ...madeCall(turn, call, before, [], false), misbid: true };
  const suit = isBid(call) && trumpsOf(strainOf(call));
  if (!suit) return unknown;
  const isOurs = at.hasBid('me', suit) || at.hasBid('partner', suit);
  const isCue = !isOurs && (at.hasBid('lho', suit) || at.hasBid('rho', suit));
  const answersPartner = at.isBy('partner', at.bidAt);
  const forces = levelOf(call) < at.gameLevel(suit) && !isOurs && (isCue || answersPartner);
  const fact = LENGTH_FACTS[suit];
  const length = Math.min(Math.max(2, 8 - at.hands('partner').spread(fact).min), levelOf(call) + 3, forces ? 4 : 6);
  const natural = isCue ? before : narrow(before, handRange([{ fact, times: 1 }], length, Infinity));
  return { ...unknown, alert: isCue, forcing: forces ? 'round' : 'none', hands: natural.isEmpty ? before : natural };
}

/** A principle may make a natural bid only with a freak, but a person who makes it seldom has one. */
function withOrdinaryHands(made: MadeCall, rules: readonly Source[]): MadeCall {
  const { call, hands, alert, turn } = made;
  const suit = isBid(call) && !alert && trumpsOf(strainOf(call));
  if (!suit || !hands.shapes.every((shape) => IS_FREAK[shape]) || turn.we.system.isFirstEdition) return made;
  if (rules.some(({ outcome }) => outcome.patterns.some(({ steps }) => steps.length > 0))) return made;
  const before = turn.at.hands('me');
  const fact = LENGTH_FACTS[suit];
  const length = Math.min(hands.spread(fact).min, turn.at.hasBid('me', suit) ? 6 : 5);
  const long = narrow(before, handRange([{ fact, times: 1 }], length, Infinity));
  return { ...made, hands: narrow(long, handRange([{ fact: HCP, times: 1 }], ...hands.range(HCP))) };
}

/** A call shows that some rule for it matched, and that no better rule did. People make other calls too. */
export function readCall(turn: Turn, call: Call): MadeCall {
  const { hands, rules } = sift(turn.at.hands('me'), turn.candidates, call);
  if (!hands.isEmpty) return withOrdinaryHands(madeCall(turn, call, hands, rules, true), rules);
  if (turn.we.system.readings.length === 0) return byRelaxing(turn, call) ?? byAssumption(turn, call);
  // An agreement outweighs the earlier calls. A principle only adds up the points, and people judge those differently.
  const isAgreement = turn.candidates.some(
    (rule) => rule.call === call && rule.outcome.patterns.some(({ steps }) => steps.length > 0) && call !== 'Pass',
  );
  return (
    byOwnCondition(turn, call) ??
    (isAgreement ? byRelaxing(turn, call) : undefined) ??
    byReading(turn, call) ??
    byOption(turn, call, byAssumption(turn, call))
  );
}
