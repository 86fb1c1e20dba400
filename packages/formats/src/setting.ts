import {
  type Annotations,
  bySeat,
  type Card,
  checkDeal,
  type Deal,
  displayCard,
  formatDeal,
  InputError,
  PACK,
  parseHoldings,
  parseSeat,
  quoted,
  SEAT_NAMES,
  SEATS,
  type Seat,
  seatAfter,
  type Vulnerability,
} from '@tenace/domain';

/** All that is known of a board before the first call. The board's number supplies what is null. */
export interface Setting {
  readonly deal: Deal;
  /** The few cards that are given of hands that are otherwise unknown. */
  readonly glimpsed?: ReadonlyMap<Card, Seat>;
  /** What was assumed in reading the cards. */
  readonly remarks?: readonly string[];
  readonly dealer: Seat | null;
  readonly vul: Vulnerability | null;
  readonly notes: Omit<Annotations, 'alerts' | 'comments'>;
}

const isBlank = (text: string): boolean => /^[\s.?-]*$/.test(text);

/** The seats that a record leaves out. Their hands are empty. */
export const unknownSeats = (deal: Deal): Seat[] => SEATS.filter((seat) => deal[seat].length === 0);

function checkKnownHands(hands: Deal): Deal {
  const given = SEATS.filter((seat) => hands[seat].length > 0);
  if (given.length === 0) throw new InputError('It has no deal.');
  const wrong = given.find((seat) => hands[seat].length !== 13);
  if (wrong) throw new InputError(`${SEAT_NAMES[wrong]} has ${hands[wrong].length} cards, but each hand needs 13.`);
  const cards = given.flatMap((seat) => hands[seat]);
  const twice = cards.find((card, place) => cards.indexOf(card) < place);
  if (twice)
    throw new InputError(
      `${displayCard(twice)} is dealt twice: to ${given.map((seat) => SEAT_NAMES[seat]).join(' and to ')}.`,
    );
  return hands;
}

/** A deal from its written hands. One blank hand holds the cards that are left; two or three stay unknown. */
export function dealOfHands(handOf: (seat: Seat) => string): Deal {
  const hands = bySeat((seat) => {
    const text = handOf(seat);
    return isBlank(text) ? [] : parseHoldings(text, `${SEAT_NAMES[seat]}'s hand`);
  });
  const blank = unknownSeats(hands);
  if (blank.length > 1) return checkKnownHands(hands);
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

export const missingHands = (seats: readonly Seat[]): string =>
  `At least three hands are needed, but these are missing: ${seats.map((seat) => SEAT_NAMES[seat]).join(', ')}.`;

/** As `dealOfHands`, but no hand may stay unknown. */
export function completeDeal(handOf: (seat: Seat) => string): Deal {
  const blank = SEATS.filter((seat) => isBlank(handOf(seat)));
  if (blank.length > 1) throw new InputError(missingHands(blank));
  return dealOfHands(handOf);
}

/** Hands that are written clockwise from `first`. */
export const clockwise = (first: Seat, hands: readonly string[]): Partial<Record<Seat, string>> =>
  Object.fromEntries(hands.slice(0, 4).map((hand, place) => [seatAfter(first, place), hand]));

/** As in PBN: a seat, a colon, and the hands clockwise from it, with a dash for one that is unknown. */
export function recordedHands(text: string): Partial<Record<Seat, string>> {
  const [, first, rest = ''] = /^([NESW])\s*:(.*)$/is.exec(text.trim()) ?? [];
  if (!first) throw new InputError(`The deal ${quoted(text)} must start with N:, E:, S: or W:.`);
  const hands = rest.trim().split(/\s+/);
  if (hands.length > 4) throw new InputError(`The deal needs four hands set apart by spaces, but has ${hands.length}.`);
  return clockwise(parseSeat(first), hands);
}

export function parseRecordedDeal(text: string): Deal {
  const hands = recordedHands(text);
  return dealOfHands((seat) => hands[seat] ?? '');
}

export const formatRecordedDeal = (deal: Deal, first: Seat = 'N'): string =>
  formatDeal(deal, first).replace(/(?<=[: ])\.{3}(?= |$)/g, '-');

/** The number in "7", "Board 7" or "o7". */
export const boardNumberIn = (text: string | undefined): number | null =>
  Number(/\d{1,9}/.exec(text ?? '')?.[0]) || null;
