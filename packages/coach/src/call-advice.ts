import {
  callName,
  candidatesFor,
  chooseCall,
  handContext,
  type Range,
  type Ranges,
  type Situation,
  whyNot,
} from '@tenace/bidding';
import { type BotRequest, type Call, type Hand, highCardPoints, holdingOf, SUITS } from '@tenace/domain';
import { systemsOf } from '@tenace/robots';

export type CallQuestion = Situation & Pick<BotRequest, 'hand' | 'systems'>;

/** What the system calls with a hand, and how another call stands beside that. */
export interface CallFinding {
  readonly version: 1;
  readonly call: Call;
  /** The id of the rule that chose it. */
  readonly rule: string;
  /** Whether the call's likeliest reason and its usual ranges, which cover the earlier calls too, fit this hand. */
  readonly describes_hand: boolean;
  /** A different call that was made. If one of its rules `fits` the hand, the system's call merely came first. */
  readonly other?: { readonly call: Call; readonly fits: boolean };
}

const isWithin = (value: number, [least, most]: Range): boolean => least <= value && value <= most;

const isInRanges = (hand: Hand, { hcp, lengths }: Ranges): boolean =>
  isWithin(highCardPoints(hand), hcp) && SUITS.every((suit) => isWithin(holdingOf(hand, suit).length, lengths[suit]));

export function findCall(question: CallQuestion, made?: Call): CallFinding {
  const systems = systemsOf(question);
  const { call, rule, meaning } = chooseCall(systems, question, question.hand);
  const describes_hand = meaning.rules[0] === rule && isInRanges(question.hand, meaning.usual);
  const finding = { version: 1, call, rule, describes_hand } as const;
  if (made === undefined || made === call) return finding;
  const hand = handContext(question.hand);
  const fits = candidatesFor(systems, question).some((each) => each.call === made && each.needs.evaluate(hand).matched);
  return { ...finding, other: { call: made, fits } };
}

export function callWords(question: CallQuestion, { call, describes_hand, other }: CallFinding): string {
  const systems = systemsOf(question);
  const { hand } = question;
  const advice = describes_hand
    ? `${callName(call)} is the system's call. ${chooseCall(systems, question, hand).meaning.text}`
    : whyNot(systems, question, hand, call);
  if (!other) return advice;
  return other.fits
    ? `${advice} ${callName(call)} comes before ${callName(other.call)} with this hand.`
    : `${advice} ${whyNot(systems, question, hand, other.call)}`;
}

/** The system's call with this hand, and the reason that its rule gives. */
export function hintCall(question: CallQuestion): { call: Call; reason: string } {
  const finding = findCall(question);
  return { call: finding.call, reason: callWords(question, finding) };
}
