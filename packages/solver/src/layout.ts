import {
  type Card,
  cardIndex,
  type Deal,
  holdingMask,
  type PlayTerms,
  progressOf,
  SEATS,
  type Strain,
  SUITS,
  seatIndex,
  withoutCards,
} from '@tenace/domain';

/** A position in numbers. Seats count as in `SEATS`, suits as in `SUITS`, and a card is its `cardIndex`. */
export interface Layout {
  /** The cards not yet played, as sixteen `holdingMask`s: that of a seat and suit is at `4 * seat + suit`. */
  readonly holdings: ArrayLike<number>;
  /** A suit, or `NO_TRUMPS`. */
  readonly trumps: number;
  /** Who led to the current trick, or is about to. */
  readonly leader: number;
  /** Up to three cards on the table, in the order played. */
  readonly trick: readonly number[];
}

export const NO_TRUMPS = 4;

export const trumpsIndex = (strain: Strain): number => (strain === 'NT' ? NO_TRUMPS : SUITS.indexOf(strain));

export const suitIndexOf = (card: number): number => Math.floor(card / 13);

/** The number of the card's bit in a holding: 0 for the deuce. */
export const rankBitOf = (card: number): number => 12 - (card % 13);

export const holdingsOf = (hands: Deal): number[] =>
  SEATS.flatMap((seat) => SUITS.map((suit) => holdingMask(hands[seat], suit)));

/** The position after `played`, which must be legal. */
export function layoutOf(deal: Deal, terms: PlayTerms, played: readonly Card[]): Layout {
  const { current } = progressOf(terms, played);
  return {
    holdings: SEATS.flatMap((seat) => {
      const held = withoutCards(deal[seat], played);
      return SUITS.map((suit) => holdingMask(held, suit));
    }),
    trumps: trumpsIndex(terms.strain),
    leader: seatIndex(current.leader),
    trick: current.cards.map(cardIndex),
  };
}
