import { type Card, type Hand, holdingOf, type Seat, type Strain, type Suit, seatIndex, suitOf } from '@tenace/domain';

const PLACES = ['bottom', 'left', 'top', 'right'] as const;
export type Place = (typeof PLACES)[number];

/** Where a seat is on the screen. */
export const placeOf = (seat: Seat, bottom: Seat): Place => PLACES[(seatIndex(seat) - seatIndex(bottom)) & 3] as Place;

/** Trumps first, then colours alternate. */
export const SUIT_ORDER: Readonly<Record<Strain, readonly Suit[]>> = {
  NT: ['S', 'H', 'C', 'D'],
  S: ['S', 'H', 'C', 'D'],
  H: ['H', 'S', 'D', 'C'],
  D: ['D', 'S', 'H', 'C'],
  C: ['C', 'H', 'S', 'D'],
};

export const heldOrder = (hand: Hand, strain: Strain): Card[] =>
  SUIT_ORDER[strain].flatMap((suit) => holdingOf(hand, suit));

/** Law 41D: trumps lie on dummy's right, which is the foot of the screen for a dummy at the left. */
export const tabledOrder = (strain: Strain, place: Place): readonly Suit[] =>
  place === 'left' ? SUIT_ORDER[strain].toReversed() : SUIT_ORDER[strain];

/** Thirteen cards as rows of seven and six, or of six and seven when that keeps a suit together. */
export function twoRows(cards: Hand): Hand[] {
  const [sixth, seventh] = cards.slice(5, 7).map(suitOf);
  const cut = sixth === seventh ? 7 : 6;
  return [cards.slice(0, cut), cards.slice(cut)];
}
