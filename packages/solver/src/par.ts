import {
  BIDS,
  type Bid,
  type Contract,
  levelOf,
  otherSide,
  SEATS,
  type Seat,
  SIDES,
  type Side,
  scoreNS,
  sideOf,
  strainOf,
  tricksNeeded,
  type Vulnerability,
} from '@tenace/domain';
import type { TrickTable } from './trick-table.ts';

export interface ParContract extends Contract {
  /** Declarer's total. */
  readonly tricks: number;
}

export interface Par {
  /** For North-South. */
  readonly score: number;
  /** For each strain and declarer, the lowest that scores par and is not worth outbidding. None when passed out. */
  readonly contracts: readonly ParContract[];
}

/** The North-South score that a side prefers. */
const preferred = (side: Side, scores: readonly number[]): number =>
  side === 'NS' ? Math.max(...scores) : Math.min(...scores);

/** A contract that fails is doubled. */
function contractOf(table: TrickTable, bid: Bid, declarer: Seat): ParContract {
  const level = levelOf(bid);
  const strain = strainOf(bid);
  const tricks = table[declarer][strain];
  return { level, strain, risk: tricks < tricksNeeded({ level }) ? 'X' : '', declarer, tricks };
}

/** The result when both sides see all the cards and outbid each other while it pays. The dealer's side speaks first. */
export function parOf(table: TrickTable, dealer: Seat, vul: Vulnerability): Par {
  const scoreOf = (contract: ParContract): number => scoreNS(contract, vul, contract.tricks);
  // From 7NT downwards: the best that each side can get by a higher bid, if the auction goes on and if it ends there.
  let byBidding: Record<Side, number> = { NS: -Infinity, EW: Infinity };
  let byDeclaring = byBidding;
  const standing: ParContract[] = [];
  for (const bid of BIDS.toReversed()) {
    const bidding = { ...byBidding };
    const declaring = { ...byDeclaring };
    for (const side of SIDES) {
      const rivals = otherSide(side);
      const contracts = SEATS.filter((seat) => sideOf(seat) === side).map((seat) => contractOf(table, bid, seat));
      const score = preferred(side, contracts.map(scoreOf));
      if (preferred(rivals, [score, byDeclaring[rivals]]) === score) {
        standing.unshift(...contracts.filter((contract) => scoreOf(contract) === score));
      }
      bidding[side] = preferred(side, [byBidding[side], preferred(rivals, [score, byBidding[rivals]])]);
      declaring[side] = preferred(side, [byDeclaring[side], score]);
    }
    byBidding = bidding;
    byDeclaring = declaring;
  }

  const first = sideOf(dealer);
  const second = otherSide(first);
  const score = preferred(first, [byBidding[first], preferred(second, [byBidding[second], 0])]);
  const reaching = standing.filter((contract) => scoreOf(contract) === score);
  const contracts = reaching.filter(
    (contract) =>
      contract ===
      reaching.find(({ strain, declarer }) => strain === contract.strain && declarer === contract.declarer),
  );
  return { score, contracts };
}
