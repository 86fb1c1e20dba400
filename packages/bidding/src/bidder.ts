import { bySeat, type Call, callerAt, type Hand, InputError, isAuctionOver, type Seat } from '@tenace/domain';
import type { HandContext, RuleTrace } from '@tenace/rules';
import type { Candidate } from './auction/candidates.ts';
import type { MadeCall } from './auction/made-call.ts';
import { isFixed } from './auction/options.ts';
import { type Situation, type Systems, turnOf } from './auction/situation.ts';
import type { Turn } from './auction/turn.ts';
import { type Meaning, meaningOf } from './explaining/meaning.ts';
import { handContext } from './facts/hand-facts.ts';
import { ANY_HAND } from './inference/hand-set.ts';
import { promiseOf } from './inference/promise.ts';
import { promisedRanges, type Ranges } from './inference/usual.ts';

export interface Choice {
  readonly call: Call;
  /** The id of the rule that chose it. */
  readonly rule: string;
  readonly meaning: Meaning;
}

/** Whether a hand would have made one call: some rule for the call matches, and no better rule does. */
export interface CallTest {
  /** The call's place in the auction. */
  readonly index: number;
  fits(hand: Hand): boolean;
  /** Faster, when several tests share a context from `handContext` or `holdingsContext`. */
  fitsContext(hand: HandContext): boolean;
  /** Whether judgement may make the call with this hand, in place of the book's. */
  isOption(hand: HandContext): boolean;
  /** The book's call with this hand. */
  callWith(hand: HandContext): Call;
}

/** What one seat's calls have shown. Calls that fit no rule, or that later ones contradict, have no test. */
export interface SeatReading extends Ranges {
  readonly tests: readonly CallTest[];
  /** The other ranges are the book's. These leave room for judgement. */
  readonly promised: Ranges;
}

function openTurn(systems: Systems, situation: Situation): Turn {
  if (isAuctionOver(situation.auction)) throw new InputError('The auction is over.');
  return turnOf(systems, situation);
}

/** What a legal next call would show. */
export function explainCall(systems: Systems, situation: Situation, call: Call): Meaning {
  return meaningOf(turnOf(systems, { ...situation, auction: [...situation.auction, call] }).made.at(-1) as MadeCall);
}

/** One meaning for each call made. */
export const explainAuction = (systems: Systems, situation: Situation): Meaning[] =>
  turnOf(systems, situation).made.map(meaningOf);

export function chooseCall(systems: Systems, situation: Situation, hand: Hand): Choice {
  const { call, outcome } = openTurn(systems, situation).choose(handContext(hand));
  return { call, rule: outcome.source, meaning: explainCall(systems, situation, call) };
}

/** The rules that can make a call at this turn, best first. `outcome.source` is a rule's id in its pack. */
export const candidatesFor = (systems: Systems, situation: Situation): readonly Candidate[] =>
  openTurn(systems, situation).candidates;

/** For each of those rules: whether it applied, which rule dominated it, or which leaves failed. */
export const traceCall = (systems: Systems, situation: Situation, hand: Hand): RuleTrace<Candidate>[] =>
  openTurn(systems, situation).rules.trace(handContext(hand));

function testOf(made: MadeCall): CallTest {
  const { turn, call } = made;
  const callWith = (hand: HandContext): Call => turn.choose(hand).call;
  const fitsContext = (hand: HandContext): boolean => callWith(hand) === call;
  const isOption = (hand: HandContext): boolean =>
    promiseOf(made).options.some(({ needs }) => needs.compile()(hand)) && !isFixed(turn.choose(hand), turn.at);
  return {
    index: turn.at.readings.length,
    fits: (hand) => fitsContext(handContext(hand)),
    fitsContext,
    isOption,
    callWith,
  };
}

export function readAuction(systems: Systems, situation: Situation): Record<Seat, SeatReading> {
  const { made } = turnOf(systems, situation);
  return bySeat((seat) => {
    const calls = made.filter((_, index) => callerAt(situation.dealer, index) === seat);
    const last = calls.at(-1);
    const tests = calls.slice(last?.relaxed).filter((each) => each.isByRule);
    const promised = promisedRanges(last ? promiseOf(last).hands : ANY_HAND);
    return { ...promisedRanges(last?.hands ?? ANY_HAND), tests: tests.map(testOf), promised };
  });
}
