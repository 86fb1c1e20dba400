// Teachers write hands more loosely than a record does: with x for a small card, or with only the cards that matter.
import {
  bySeat,
  type Card,
  displayCard,
  InputError,
  parseHoldings,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SUIT_SYMBOLS,
  SUITS,
  splitHoldings,
  withSmallCards,
} from '@tenace/domain';
import type { Page } from './pages.ts';
import { dealOfHands, type Setting } from './setting.ts';

/** A seat that the file does not reach is absent, and one that it leaves blank is empty text. */
export type WrittenHands = Partial<Record<Seat, string>>;

/** With one card more, a hand may be a slip in typing a whole one. */
const MOST_IN_AN_ENDING = 11;
const MOST_GLIMPSED = 8;

const countIn = (hand: string = ''): number => hand.replaceAll('10', 'T').replace(/[^akqjt2-9x]/gi, '').length;

/** Text that stops in a short hand may have been cut off. */
const reachesEverySeat = (hands: WrittenHands): boolean => SEATS.every((seat) => hands[seat] !== undefined);

function withoutXs(hands: WrittenHands): WrittenHands {
  const holdings = SEATS.map((seat) => splitHoldings(hands[seat] ?? ''));
  const filled = withSmallCards(holdings);
  return bySeat((seat) => filled[SEATS.indexOf(seat)] as string);
}

/** Throws an InputError that names the hand at fault. */
export function cardsOf(written: WrittenHands): Pick<Setting, 'deal' | 'remarks' | 'glimpsed'> {
  const counts = bySeat((seat) => countIn(written[seat]));
  const hasXs = SEATS.some((seat) => counts[seat] <= 13 && /x/i.test(written[seat] ?? ''));
  const hands = hasXs ? withoutXs(written) : written;
  const short = SEATS.filter((seat) => counts[seat] <= MOST_GLIMPSED);
  const isPartial = reachesEverySeat(written) && short.length > 1 && short.length < 4;
  const seen = isPartial ? short.filter((seat) => counts[seat] > 0) : [];
  const deal = dealOfHands((seat) => (seen.includes(seat) ? '' : (hands[seat] ?? '')));
  const remarks = hasXs ? ['Each x is taken as the lowest card that no hand names.'] : [];
  const glimpsed = new Map<Card, Seat>();
  for (const seat of seen) {
    const cards = parseHoldings(hands[seat] ?? '', `${SEAT_NAMES[seat]}'s hand`);
    for (const card of cards) {
      const other = glimpsed.get(card) ?? SEATS.find((each) => deal[each].includes(card));
      if (other)
        throw new InputError(
          `${displayCard(card)} is dealt twice: to ${SEAT_NAMES[other]} and to ${SEAT_NAMES[seat]}.`,
        );
      glimpsed.set(card, seat);
    }
    remarks.push(`Only a part of ${SEAT_NAMES[seat]}'s hand is given.`);
  }
  return { deal, remarks, glimpsed };
}

function handWords(hand: string): string {
  const holdings = splitHoldings(hand.slice(0, 100)).map((holding) =>
    holding
      .replace(/[^AKQJT2-9X]/g, '')
      .replaceAll('T', '10')
      .replaceAll('X', 'x'),
  );
  return SUITS.flatMap((suit, place) => (holdings[place] ? SUIT_SYMBOLS[suit] + holdings[place] : [])).join(' ');
}

/** An ending or a single suit cannot be played, so it becomes text. Null for any other hands. */
export function diagramPage(line: number, hands: WrittenHands, words: () => readonly string[]): Page | null {
  const given = SEATS.filter((seat) => countIn(hands[seat]) > 0);
  if (given.length < (reachesEverySeat(hands) ? 1 : 2)) return null;
  if (given.some((seat) => countIn(hands[seat]) > MOST_IN_AN_ENDING)) return null;
  const diagram = given.map((seat) => `${SEAT_NAMES[seat]}: ${handWords(hands[seat] ?? '')}`).join('\n');
  return { line, texts: [diagram, ...words()], remark: 'A diagram that is not a whole deal is kept only as text.' };
}

/** `calls` are as a reader should see them. */
export const auctionPage = (line: number, calls: readonly string[], words: readonly string[]): Page =>
  calls.length === 0
    ? { line, texts: words }
    : {
        line,
        texts: [`The auction: ${calls.join(', ')}.`, ...words],
        remark: 'An auction with no cards is kept only as text.',
      };
