import { type Deal, InputError, quoted, SEAT_NAMES, type Seat, SUIT_NAMES, SUITS, type Suit } from '@tenace/domain';
import { completeDeal } from '@tenace/formats';

/** The deal in a form that has a field for each holding. Throws an InputError that names the field at fault. */
export function typedDeal(typed: (seat: Seat, suit: Suit) => string): Deal {
  function holding(seat: Seat, suit: Suit): string {
    const ranks = typed(seat, suit)
      .replace(/[\s,.—–-]|void/gi, '')
      .replaceAll('10', 'T');
    const [stray] = /[^AKQJT2-9]/iu.exec(ranks) ?? [];
    if (!stray) return ranks;
    throw new InputError(
      `${SEAT_NAMES[seat]}'s ${SUIT_NAMES[suit]}: ${quoted(stray)} is not a rank. Use A K Q J 10 and 9 to 2.`,
    );
  }
  return completeDeal((seat) => SUITS.map((suit) => holding(seat, suit)).join('.'));
}
