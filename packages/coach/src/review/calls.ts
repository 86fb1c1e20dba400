import { whyNot } from '@tenace/bidding';
import { type BotRequest, type Call, callerAt, type Seat } from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import { hintCall } from '../hint.ts';

export type CallsToReview = Pick<BotRequest, 'seat' | 'hand' | 'dealer' | 'vul' | 'auction' | 'systems'>;

export interface ReviewedCall {
  /** How many calls came before it. */
  readonly step: number;
  readonly seat: Seat;
  readonly call: Call;
  readonly system_call: Call;
  readonly reason: string;
}

/** Each of one seat's calls, beside the call that its system would have made. */
export function reviewCalls(view: CallsToReview): ReviewedCall[] {
  const { seat, hand, dealer, auction } = view;
  return auction.flatMap((call, step) => {
    if (callerAt(dealer, step) !== seat) return [];
    const then = { ...view, auction: auction.slice(0, step) };
    const advice = hintCall(then);
    const against = call === advice.call ? '' : ` ${whyNot(systemsOf(view), then, hand, call)}`;
    // When the call fits too, the reason against it only repeats the other's purpose.
    const reason = advice.reason + against.replace(/(with this hand\.).*/s, '$1');
    return [{ step, seat, call, system_call: advice.call, reason }];
  });
}
