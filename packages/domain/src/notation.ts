import type { Vulnerability } from './boards.ts';
import {
  type Call,
  type Contract,
  isBid,
  isCall,
  levelOf,
  type Risk,
  STRAINS,
  type Strain,
  strainOf,
} from './calls.ts';
import { type Card, type Deal, type Hand, holdingOf, isCard, rankOf, SUITS, sortCards } from './cards.ts';
import { displayCard } from './display.ts';
import { InputError } from './refusal.ts';
import { bySeat, SEAT_NAMES, SEATS, type Seat, seatAfter, seatIndex } from './seats.ts';

// Each parser takes what people type (lower case, 10, P, 1N, suit symbols) and throws an InputError otherwise.

const SUIT_LETTERS: Readonly<Record<string, string>> = {
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '♦': 'D',
  '♢': 'D',
  '♣': 'C',
  '♧': 'C',
};

const CALL_WORDS: ReadonlyMap<string, Call> = new Map([
  ['P', 'Pass'],
  ['PASS', 'Pass'],
  ['DBL', 'X'],
  ['DOUBLE', 'X'],
  ['RDBL', 'XX'],
  ['REDOUBLE', 'XX'],
]);

const VULNERABILITY_WORDS: ReadonlyMap<string, Vulnerability> = new Map([
  ['NONE', 'None'],
  ['LOVE', 'None'],
  ['', 'None'],
  ['NS', 'NS'],
  ['EW', 'EW'],
  ['ALL', 'All'],
  ['BOTH', 'All'],
]);

/** Phones add an emoji selector after a suit symbol. */
const tidy = (text: string): string =>
  text
    .trim()
    .replace(/\uFE0E|\uFE0F/g, '')
    .replace(/[♠♤♥♡♦♢♣♧]/g, (symbol) => SUIT_LETTERS[symbol] ?? symbol)
    .toUpperCase()
    .replaceAll('10', 'T');

/** Someone's text as it appears in a message: quoted, on one line, and cut short. */
export const quoted = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function parseSeat(text: string): Seat {
  const word = tidy(text);
  const seat = SEATS.find((each) => each === word || SEAT_NAMES[each].toUpperCase() === word);
  if (!seat) throw new InputError(`${quoted(text)} is not a seat: use N, E, S or W.`);
  return seat;
}

export function parseVulnerability(text: string): Vulnerability {
  const vul = text.trim() === '' ? undefined : VULNERABILITY_WORDS.get(tidy(text).replace(/[-/]/g, ''));
  if (!vul) throw new InputError(`${quoted(text)} is not a vulnerability: use None, NS, EW or All.`);
  return vul;
}

export function parseStrain(text: string): Strain {
  const word = tidy(text).replace(/^N$/, 'NT');
  const strain = STRAINS.find((each) => each === word);
  if (!strain) throw new InputError(`${quoted(text)} is not a strain: use C, D, H, S or NT.`);
  return strain;
}

export function parseCard(text: string): Card {
  if (isCard(text)) return text;
  const card = tidy(text);
  if (!isCard(card))
    throw new InputError(`${quoted(text)} is not a card: write the suit, then the rank, as in SA or H10.`);
  return card;
}

export function parseCall(text: string): Call {
  if (isCall(text)) return text;
  const word = tidy(text).replace(/^(\d)N$/, '$1NT');
  const call = CALL_WORDS.get(word) ?? word;
  if (!isCall(call)) throw new InputError(`${quoted(text)} is not a call: use Pass, X, XX or a bid from 1C to 7NT.`);
  return call;
}

/** Calls set apart by spaces, commas or dashes. */
export const parseCalls = (text: string): Call[] =>
  text
    .split(/[\s,–-]+/)
    .filter((word) => word !== '')
    .map(parseCall);

/** A contract without its declarer, such as `3NTX`; null for `Pass`. */
export function parseContract(text: string): Omit<Contract, 'declarer'> | null {
  const word = tidy(text);
  if (CALL_WORDS.get(word) === 'Pass') return null;
  const [, named = '', risk = ''] = /^(\d(?:[CDHS]|NT?))(X{0,2})$/.exec(word) ?? [];
  const bid = named.replace(/N$/, 'NT');
  if (!isBid(bid)) throw new InputError(`${quoted(text)} is not a contract: write it as 4S, 3NTX, 6DXX or Pass.`);
  return { level: levelOf(bid), strain: strainOf(bid), risk: risk as Risk };
}

export const formatContract = (contract: Omit<Contract, 'declarer'> | null): string =>
  contract ? `${contract.level}${contract.strain}${contract.risk}` : 'Pass';

/** The four holdings of `KQ4.AQ8.K9873.K2`, or of `♠KQ4 ♥AQ8 ♦K9873 ♣K2`. */
export function splitHoldings(text: string): string[] {
  const letters = tidy(text).replace(/[\s—–-]/g, '');
  if (!/^[SHDC]/.test(letters)) return letters.split('.');
  // A dot may end a named holding. One inside it stays, to be refused: the ranks after it have no suit.
  const named = letters.split(/(?=[SHDC])/).map((holding) => holding.replace(/\.$/, ''));
  return SUITS.map((suit) => named.flatMap((holding) => (holding[0] === suit ? holding.slice(1) : [])).join(''));
}

/** Any number of cards, written as a hand is. `owner` names the hand in messages. */
export function parseHoldings(text: string, owner: string = 'The hand'): Card[] {
  const holdings = splitHoldings(text);
  if (holdings.length !== 4) {
    throw new InputError(`${owner} ${quoted(text)} needs four suits, spades first, as in KQ4.AQ8.K9873.K2.`);
  }
  const cards = new Set<Card>();
  for (const [index, holding] of holdings.entries()) {
    for (const rank of holding) {
      const card = `${SUITS[index]}${rank}`;
      if (!isCard(card)) throw new InputError(`${owner} ${quoted(text)} holds ${quoted(rank)}, which is not a rank.`);
      if (cards.has(card)) throw new InputError(`${owner} holds ${displayCard(card)} twice.`);
      cards.add(card);
    }
  }
  return sortCards([...cards]);
}

export function parseHand(text: string): Hand {
  const hand = parseHoldings(text);
  if (hand.length !== 13) throw new InputError(`The hand ${quoted(text)} has ${hand.length} cards, not 13.`);
  return hand;
}

export const formatHand = (hand: Hand): string =>
  SUITS.map((suit) => holdingOf(hand, suit).map(rankOf).join('')).join('.');

/** Law 6B: 52 different cards, thirteen to a hand. */
export function checkDeal(deal: Deal): Deal {
  const holders = new Map<Card, Seat>();
  for (const seat of SEATS) {
    for (const card of deal[seat]) {
      const other = holders.get(card);
      if (other) {
        throw new InputError(
          `${displayCard(card)} is dealt twice: to ${SEAT_NAMES[other]} and to ${SEAT_NAMES[seat]}.`,
        );
      }
      holders.set(card, seat);
    }
  }
  const counts = SEATS.filter((seat) => deal[seat].length !== 13).map(
    (seat) => `${SEAT_NAMES[seat]} has ${deal[seat].length} cards`,
  );
  if (counts.length > 0) throw new InputError(`${counts.join(' and ')}, but each hand needs 13.`);
  return deal;
}

/** A seat, a colon, and four hands clockwise from that seat. */
export function parseDeal(text: string): Deal {
  const [, first, rest = ''] = /^([NESW])\s*:(.*)$/is.exec(text.trim()) ?? [];
  if (!first) throw new InputError(`The deal ${quoted(text)} must start with N:, E:, S: or W:.`);
  const hands = rest.trim().split(/\s+/);
  if (hands.length !== 4)
    throw new InputError(`The deal needs four hands set apart by spaces, but has ${hands.length}.`);
  const start = seatIndex(parseSeat(first));
  return checkDeal(
    bySeat((seat) => parseHoldings(hands[(seatIndex(seat) - start) & 3] ?? '', `${SEAT_NAMES[seat]}'s hand`)),
  );
}

export const formatDeal = (deal: Deal, first: Seat = 'N'): string =>
  `${first}:${SEATS.map((_, step) => formatHand(deal[seatAfter(first, step)])).join(' ')}`;
