import { explainAuction, type Meaning } from '@tenace/bidding';
import { bySeat, bySuit, callerAt, isBid, type Seat, type Suit, strainOf, trumpsOf } from '@tenace/domain';
import type { Span } from '@tenace/problems';
import { systemsOf } from '@tenace/robots';
import type { Unexplained } from './evidence.ts';

export interface SeatShown {
  /** The high-card points that its calls usually show. */
  readonly points: Span;
  /** The fewest cards of each suit that they promise. */
  readonly least: Readonly<Record<Suit, number>>;
  /** The suits that it has bid naturally. */
  readonly bid: readonly Suit[];
  /** Whether it has done more than pass. */
  readonly hasActed: boolean;
}

/** What the auction shows in every system in which the problem holds. */
export type Shown = Readonly<Record<Seat, SeatShown>>;

const ANY_POINTS: Span = [0, 37];

export function shownBy({
  dealer,
  vul,
  auction,
  systems,
}: Pick<Unexplained, 'dealer' | 'vul' | 'auction' | 'systems'>): Shown {
  const readings = systems.map((id) =>
    explainAuction(systemsOf({ systems: { NS: id, EW: id } }), { dealer, vul, auction }),
  );
  return bySeat((seat) => {
    const turns = [...auction.keys()].filter((index) => callerAt(dealer, index) === seat);
    const meaningsAt = (index: number): Meaning[] => readings.map((meanings) => meanings[index] as Meaning);
    const last = turns.at(-1);
    if (last === undefined) return { points: ANY_POINTS, least: bySuit(() => 0), bid: [], hasActed: false };
    const meanings = meaningsAt(last);
    const bid = turns.flatMap((index) => {
      const call = auction[index] as string;
      const suit = isBid(call) ? trumpsOf(strainOf(call)) : null;
      return suit && meaningsAt(index).every(({ alert, usual }) => !alert && usual.lengths[suit][0] >= 3) ? [suit] : [];
    });
    return {
      points: [
        Math.min(...meanings.map(({ usual }) => usual.hcp[0])),
        Math.max(...meanings.map(({ usual }) => usual.hcp[1])),
      ],
      least: bySuit((suit) => Math.min(...meanings.map(({ lengths }) => lengths[suit][0]))),
      bid: [...new Set(bid)],
      hasActed: turns.some((index) => auction[index] !== 'Pass'),
    };
  });
}
