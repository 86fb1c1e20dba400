import { type BotRequest, type Call, callerAt, type Seat } from '@tenace/domain';
import { type CallFinding, callWords, findCall } from '../call-advice.ts';

export type CallsToReview = Pick<BotRequest, 'seat' | 'hand' | 'dealer' | 'vul' | 'auction' | 'systems'>;

export interface ReviewedCall {
  /** How many calls came before it. */
  readonly step: number;
  readonly seat: Seat;
  readonly call: Call;
  readonly system_call: Call;
  readonly finding: CallFinding;
  /** The finding, in English. */
  readonly reason: string;
}

/** Each of one seat's calls, beside the call that its system would have made. */
export function reviewCalls(view: CallsToReview): ReviewedCall[] {
  const { seat, dealer, auction } = view;
  return auction.flatMap((call, step) => {
    if (callerAt(dealer, step) !== seat) return [];
    const then = { ...view, auction: auction.slice(0, step) };
    const finding = findCall(then, call);
    return [{ step, seat, call, system_call: finding.call, finding, reason: callWords(then, finding) }];
  });
}
