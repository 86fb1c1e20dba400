import { type Auction, type Call, callerAt, type Deal, type Hand, isAuctionOver, type Seat } from '@tenace/domain';
import type { Situation, Systems } from './auction/situation.ts';
import { chooseCall } from './bidder.ts';

export interface DealToBid extends Omit<Situation, 'auction'> {
  readonly deal: Deal;
}

export interface TurnToCall {
  readonly seat: Seat;
  readonly hand: Hand;
  readonly situation: Situation;
  /** Makes this turn's call, and gives the auction with it. */
  make(call: Call): Auction;
}

/** Each turn of a deal's auction, from the dealer's. The reader makes each call, and may await it or stop early. */
export function* turnsToCall({ deal, dealer, vul, partScore }: DealToBid): Generator<TurnToCall> {
  let auction: Auction = [];
  while (!isAuctionOver(auction)) {
    const before: Auction = auction;
    const seat = callerAt(dealer, before.length);
    const make = (call: Call): Auction => {
      auction = [...before, call];
      return auction;
    };
    yield {
      seat,
      hand: deal[seat],
      situation: { dealer, vul, auction: before, ...(partScore && { partScore }) },
      make,
    };
    if (auction === before) throw new Error(`No call was made for ${seat}.`);
  }
}

/** The auction when everyone bids by their system. */
export function bidOut(systems: Systems, board: DealToBid): Auction {
  let auction: Auction = [];
  for (const { hand, situation, make } of turnsToCall(board)) auction = make(chooseCall(systems, situation, hand).call);
  return auction;
}
