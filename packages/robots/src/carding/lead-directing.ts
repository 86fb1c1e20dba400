import { explainAuction, readAuction } from '@tenace/bidding';
import {
  type BotRequest,
  bySeat,
  type Contract,
  callerAt,
  getOpeningLeader,
  getPartner,
  isBid,
  type Seat,
  SUITS,
  type Suit,
  strainOf,
} from '@tenace/domain';
import { systemsOf } from '../systems.ts';

/** A double by the opening leader's partner that asks for a lead. */
export interface LeadRequest {
  /** A double of an artificial bid, of a slam (Lightner), or of a notrump game. */
  readonly kind: 'artificial' | 'slam' | 'notrump';
  /** Null when a slam double can only be asking for a ruff. */
  readonly suit: Suit | null;
}

/** What the auction tells the opening leader. */
export interface LeadClues {
  /** The suits in which each seat has shown length, by naming them or by a convention. */
  readonly shown: Readonly<Record<Seat, readonly Suit[]>>;
  readonly asked: LeadRequest | null;
}

type Bidding = Pick<BotRequest, 'auction' | 'dealer' | 'vul' | 'systems' | 'partScore'>;

export function leadCluesOf(request: Bidding, contract: Contract): LeadClues {
  const { auction, dealer } = request;
  const systems = systemsOf(request);
  const readings = readAuction(systems, request);
  const leader = getOpeningLeader(contract.declarer);
  const partner = getPartner(leader);
  const suitAt = (index: number): Suit | undefined => {
    const call = auction[index];
    return SUITS.find((suit) => call && isBid(call) && strainOf(call) === suit);
  };
  const namedBy = (seat: Seat): Suit[] =>
    auction.flatMap((_, index) => (callerAt(dealer, index) === seat && suitAt(index)) || []);
  const shown = bySeat((seat) =>
    SUITS.filter((suit) => readings[seat].lengths[suit][0] >= (namedBy(seat).includes(suit) ? 3 : 4)),
  );
  const firstSuitOf = (seat: Seat): Suit | null =>
    namedBy(seat).find((suit) => suit !== contract.strain && shown[seat].includes(suit)) ?? null;

  function askedAt(index: number): LeadRequest | null {
    const doubled = auction.slice(0, index).findLastIndex(isBid);
    const dummysSuit = firstSuitOf(getPartner(contract.declarer));
    if (doubled === auction.findLastIndex(isBid)) {
      if (contract.level >= 6) return { kind: 'slam', suit: dummysSuit };
      const suit = firstSuitOf(partner) ?? firstSuitOf(leader) ?? dummysSuit;
      return contract.strain === 'NT' && contract.level >= 3 && suit ? { kind: 'notrump', suit } : null;
    }
    const suit = suitAt(doubled);
    const mayBeLong = suit && suit !== contract.strain && readings[partner].lengths[suit][1] >= 4;
    return mayBeLong && explainAuction(systems, request)[doubled]?.alert ? { kind: 'artificial', suit } : null;
  }

  const asked = auction.flatMap(
    (call, index) => (call === 'X' && callerAt(dealer, index) === partner && askedAt(index)) || [],
  );
  return { shown, asked: asked.at(-1) ?? null };
}
