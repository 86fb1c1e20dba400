import { type Card, type Hand, holdingOf, rankValue, SUITS, type Suit, suitOf } from '@tenace/domain';

// A holding is one hand's cards in one suit, highest first. Those passed to these functions are never empty.

export const highest = (holding: Hand): Card => holding[0] as Card;

export const lowest = (holding: Hand): Card => holding.at(-1) as Card;

export const suitOfHolding = (holding: Hand): Suit => suitOf(highest(holding));

export const isHonour = (card: Card): boolean => rankValue(card) >= 10;

/** A hand's holdings, without its voids. */
export const holdingsOf = (hand: Hand): Hand[] =>
  SUITS.map((suit) => holdingOf(hand, suit)).filter((holding) => holding.length > 0);

/** The first of the holdings with the greatest merit. */
export const bestHolding = (holdings: readonly Hand[], merit: (holding: Hand) => number): Hand =>
  holdings.reduce((best, holding) => (merit(holding) > merit(best) ? holding : best));
