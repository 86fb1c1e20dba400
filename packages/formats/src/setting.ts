import {
  type Annotations,
  bySeat,
  checkDeal,
  type Deal,
  InputError,
  PACK,
  parseHoldings,
  SEAT_NAMES,
  SEATS,
  type Seat,
  type Vulnerability,
} from '@tenace/domain';

/** All that is known of a board before the first call. The board's number supplies what is null. */
export interface Setting {
  readonly deal: Deal;
  readonly dealer: Seat | null;
  readonly vul: Vulnerability | null;
  readonly notes: Omit<Annotations, 'alerts' | 'comments'>;
}

/** A deal from its written hands. One may be blank, and then holds the cards that are left. */
export function completeDeal(handOf: (seat: Seat) => string): Deal {
  const hands = bySeat((seat) => {
    const text = handOf(seat);
    return /^[\s.?-]*$/.test(text) ? [] : parseHoldings(text, `${SEAT_NAMES[seat]}'s hand`);
  });
  const blank = SEATS.filter((seat) => hands[seat].length === 0);
  if (blank.length > 1) {
    const names = blank.map((seat) => SEAT_NAMES[seat]).join(', ');
    throw new InputError(`At least three hands are needed, but these are missing: ${names}.`);
  }
  const [last] = blank;
  if (last) {
    const dealt = new Set(Object.values(hands).flat());
    // The fault lies with a hand that was written, so the message must not blame the blank one.
    const wrong = SEATS.find((seat) => seat !== last && hands[seat].length !== 13);
    if (wrong) throw new InputError(`${SEAT_NAMES[wrong]} has ${hands[wrong].length} cards, but each hand needs 13.`);
    hands[last] = PACK.filter((card) => !dealt.has(card));
  }
  return checkDeal(hands);
}

/** The number in "7", "Board 7" or "o7". */
export const boardNumberIn = (text: string | undefined): number | null =>
  Number(/\d{1,9}/.exec(text ?? '')?.[0]) || null;
