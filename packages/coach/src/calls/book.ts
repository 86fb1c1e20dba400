import {
  callName,
  chooseCall,
  type Objection,
  objectionText,
  objectionTo,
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
  /** Why the system would not have made the call that was made, if that was another. */
  readonly objection?: Objection;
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
  return { ...finding, objection: objectionTo(systems, question, question.hand, made) };
}

export function callWords(question: CallQuestion, { call, describes_hand, objection }: CallFinding): string {
  const systems = systemsOf(question);
  const { hand } = question;
  const advice = describes_hand
    ? `${callName(call)} is the system's call. ${chooseCall(systems, question, hand).meaning.text}`
    : whyNot(systems, question, hand, call);
  if (!objection) return advice;
  // The advice has already given the purpose of the call that comes first.
  return `${advice} ${objectionText(objection.code === 'outranked' ? { ...objection, purpose: undefined } : objection)}`;
}
