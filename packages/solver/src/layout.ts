import {
  type Card,
  cardIndex,
  type Deal,
  type Holdings,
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
  /** The cards not yet played. */
  readonly holdings: Holdings;
  /** A suit, or `NO_TRUMPS`. */
  readonly trumps: number;
  /** Who led to the current trick, or is about to. */
  readonly leader: number;
  /** Up to three cards on the table, in the order played. */
  readonly trick: readonly number[];
}

export const NO_TRUMPS = 4;

export const trumpsIndex = (strain: Strain): number => (strain === 'NT' ? NO_TRUMPS : SUITS.indexOf(strain));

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
