import { type Auction, BIDS, type Bid, bidIndex, type Call, type Contract, isBid, levelOf, strainOf } from './calls.ts';
import { displayCall } from './display.ts';
import { InputError, refuse, VALID, type Validation } from './refusal.ts';
import { type Seat, seatAfter } from './seats.ts';

/** Who makes the call at `index`, counted from 0. */
export const callerAt = (dealer: Seat, index: number): Seat => seatAfter(dealer, index);

export const lastBid = (auction: Auction): Bid | null => auction.findLast(isBid) ?? null;

const lastActionIndex = (auction: Auction): number => auction.findLastIndex((call) => call !== 'Pass');

/** Law 22: three passes in a row end the auction, once every player has called. */
export const isAuctionOver = (auction: Auction): boolean =>
  auction.length >= 4 && lastActionIndex(auction) < auction.length - 3;

/** The last call other than a pass, if an opponent of the seat on turn made it. */
function opponentsLastAction(auction: Auction): Call | null {
  const index = lastActionIndex(auction);
  return (auction.length - index) % 2 === 1 ? (auction[index] ?? null) : null;
}

// Law 19.
const mayDouble = (auction: Auction): boolean => isBid(opponentsLastAction(auction) ?? '');
const mayRedouble = (auction: Auction): boolean => opponentsLastAction(auction) === 'X';

export function validateCall(auction: Auction, call: Call): Validation {
  if (isAuctionOver(auction)) return refuse('auction-over', 'The auction is over.');
  if (call === 'X' && !mayDouble(auction)) {
    return refuse('inadmissible-double', "Only an opponent's last bid can be doubled, and only once.");
  }
  if (call === 'XX' && !mayRedouble(auction)) {
    return refuse('inadmissible-redouble', "Only an opponent's double can be redoubled, and only once.");
  }
  const standing = lastBid(auction);
  // Law 18D.
  if (isBid(call) && standing && bidIndex(call) <= bidIndex(standing)) {
    return refuse(
      'insufficient-bid',
      `${displayCall(call)} is insufficient: a bid must be higher than ${displayCall(standing)}.`,
    );
  }
  return VALID;
}

export function legalCalls(auction: Auction): Call[] {
  if (isAuctionOver(auction)) return [];
  const standing = lastBid(auction);
  const calls: Call[] = ['Pass'];
  if (mayDouble(auction)) calls.push('X');
  if (mayRedouble(auction)) calls.push('XX');
  return calls.concat(BIDS.slice(standing ? bidIndex(standing) + 1 : 0));
}

/** Throws an InputError that names the first illegal call. */
export function checkAuction(auction: Auction): Auction {
  for (const [index, call] of auction.entries()) {
    const verdict = validateCall(auction.slice(0, index), call);
    if (!verdict.valid) throw new InputError(`Call ${index + 1} (${displayCall(call)}) is illegal. ${verdict.error}`);
  }
  return auction;
}

/** The contract if everyone now passes; null when nobody has bid. */
export function standingContract(dealer: Seat, auction: Auction): Contract | null {
  const last = auction.findLastIndex(isBid);
  if (last < 0) return null;
  const bid = auction[last] as Bid;
  const strain = strainOf(bid);
  const action = auction[lastActionIndex(auction)];
  // Declarer is whichever partner first named the strain.
  const first = auction.findIndex(
    (call, index) => (last - index) % 2 === 0 && isBid(call) && strainOf(call) === strain,
  );
  return {
    level: levelOf(bid),
    strain,
    risk: action === 'X' || action === 'XX' ? action : '',
    declarer: callerAt(dealer, first),
  };
}

/** Null during the auction, and when the board is passed out. */
export const contractOf = (board: { readonly dealer: Seat; readonly auction: Auction }): Contract | null =>
  isAuctionOver(board.auction) ? standingContract(board.dealer, board.auction) : null;
