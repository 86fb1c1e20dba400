import type { Turn } from '@tenace/bidding';
import {
  type Auction,
  type Call,
  type Contract,
  isAuctionOver,
  levelOf,
  type Seat,
  standingContract,
} from '@tenace/domain';
import type { HandContext } from '@tenace/rules';

/** A side that has passed throughout seldom comes in later, except to balance. Assuming so saves half the work. */
function staysSilent({ at }: Turn): boolean {
  const [mine, partners] = [at.callsBy('me'), at.callsBy('partner')];
  if (!at.bid || [...mine, ...partners].some(({ call }) => call !== 'Pass')) return false;
  const hasDeclined = at.auction.length - at.firstActionAt > 4;
  return levelOf(at.bid) <= 2
    ? hasDeclined && !at.isLastChance
    : hasDeclined || at.auction.length - at.firstActionAt > 2;
}

/** The auctions that follow one turn. Layouts share most of their calls, so each later turn is worked out once. */
export class Rollouts {
  readonly #dealer: Seat;
  readonly #turn: Turn;
  readonly #next = new Map<Call, Rollouts | Contract | null>();

  constructor(dealer: Seat, turn: Turn) {
    this.#dealer = dealer;
    this.#turn = turn;
  }

  /** Where the auction ends when this call is made, and all then bid by rule. `hands` starts with the caller's. */
  contractAfter(call: Call, hands: readonly HandContext[]): Contract | null {
    let at = this.#after(call);
    while (at instanceof Rollouts) {
      const place = (at.#turn.made.length - this.#turn.made.length) % 4;
      at = at.#after(at.#turn.choose(hands[place] as HandContext).call);
    }
    return at;
  }

  #after(call: Call): Rollouts | Contract | null {
    let next = this.#next.get(call);
    if (next !== undefined) return next;
    next = this.#endAfter(this.#turn, call);
    if (next === undefined) {
      const turn = this.#turn.after(call);
      const isSilent = staysSilent(turn);
      next = isSilent ? this.#endAfter(turn, 'Pass') : undefined;
      if (next === undefined) next = new Rollouts(this.#dealer, isSilent ? turn.afterExpectedPass() : turn);
    }
    this.#next.set(call, next);
    return next;
  }

  /** Undefined while the auction goes on. */
  #endAfter({ at }: Turn, call: Call): Contract | null | undefined {
    const auction: Auction = [...at.auction, call];
    return isAuctionOver(auction) ? standingContract(this.#dealer, auction) : undefined;
  }
}
