import {
  type Deal,
  InputError,
  quoted,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SUIT_NAMES,
  SUITS,
  type Suit,
  seatIndex,
  splitHoldings,
  withSmallCards,
} from '@tenace/domain';
import { completeDeal } from '@tenace/formats';
import { withDashes } from '../bridge/typed-cards.ts';

/** The deal in a form that has a field for each holding. Throws an InputError that names the field at fault. */
export function typedDeal(typed: (seat: Seat, suit: Suit) => string): Deal {
  /** A field that names other suits, as when a whole hand is pasted into it, gives them their cards. */
  function holdingsOf(seat: Seat): string[] {
    const fields = SUITS.map((suit) => suit + withDashes(typed(seat, suit)).replace(/[,.:;]/g, ''));
    return splitHoldings(fields.join(''));
  }

  function check(seat: Seat, suit: Suit): void {
    const [stray] =
      /[^AKQJT2-9X♠♥♦♣♤♡♢♧\s,.:;—–-]/iu.exec(withDashes(typed(seat, suit)).replace(/10|\uFE0E|\uFE0F/g, '')) ?? [];
    if (stray)
      throw new InputError(
        `${SEAT_NAMES[seat]}'s ${SUIT_NAMES[suit]}: ${quoted(stray)} is not a rank. Use A K Q J 10, 9 to 2, or x.`,
      );
  }

  for (const seat of SEATS) for (const suit of SUITS) check(seat, suit);
  const hands = withSmallCards(SEATS.map(holdingsOf));
  return completeDeal((seat) => hands[seatIndex(seat)] as string);
}
