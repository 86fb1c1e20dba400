import {
  type Card,
  getPartner,
  type Hand,
  holdingOf,
  SEATS,
  type Seat,
  SUITS,
  type Suit,
  seatAfter,
  sortCards,
} from '@tenace/domain';
import type { Count } from '@tenace/problems';
import { above, isOpeningLead, type Knowledge } from '@tenace/robots';
import type { Shown } from './shown.ts';
import { isHonour } from './trick.ts';

/** A wider range of points tells a player nothing. */
const TELLING_SPAN = 9;
const LONG_SUIT = 4;
const SUPPORT = 3;

/** One suit as declarer saw it when this trick began. */
function suitAtStart({ hands, unseen, current }: Knowledge, suit: Suit): Record<'N' | 'S' | 'missing', Hand> {
  const playedBy = (...seats: Seat[]): Card[] =>
    current.cards.filter((_, step) => seats.includes(seatAfter(current.leader, step)));
  const held = (seat: Seat): Hand => holdingOf([...(hands[seat] ?? []), ...playedBy(seat)], suit);
  return { N: held('N'), S: held('S'), missing: holdingOf([...unseen, ...playedBy('E', 'W')], suit) };
}

/** Declarer's tricks in a suit with no finesse or break, given entries and no ruff. */
export function topTricks(known: Knowledge, suit: Suit): number {
  const { N, S, missing } = suitAtStart(known, suit);
  const rounds = Math.max(N.length, S.length);
  const masters = [...N, ...S].filter((card) => above(card, missing).length === 0).length;
  return masters >= missing.length ? rounds : Math.min(masters, rounds);
}

/** While the defenders can follow, each of the top cards in turn either wins or drives out a higher one. */
function losers(known: Knowledge, seat: 'N' | 'S', suit: Suit): number {
  const cards = suitAtStart(known, suit);
  const { missing } = cards;
  const longest =
    missing.length <= 2 ? Math.ceil(missing.length / 2) : missing.length === 4 ? 3 : Math.floor(missing.length / 2) + 1;
  let lost = 0;
  for (const card of sortCards([...cards.N, ...cards.S]).slice(0, Math.min(cards[seat].length, longest))) {
    if (above(card, missing).length > lost) lost++;
  }
  return lost;
}

function declarersCount(known: Knowledge): Count {
  if (!known.trumps) return { of: 'top-tricks', bySuit: SUITS.map((suit) => topTricks(known, suit)) };
  const { N, S } = suitAtStart(known, known.trumps);
  const seat = N.length > S.length ? 'N' : 'S';
  return { of: 'losers', seat, bySuit: SUITS.map((suit) => losers(known, seat, suit)) };
}

function unseenIn(known: Knowledge, suit: Suit): Count {
  const cards = holdingOf(known.unseen, suit);
  const holders = SEATS.filter((seat) => !known.hands[seat] && !known.voids[seat].has(suit));
  const count = { of: 'unseen', suit, cards: cards.length, top: cards.filter(isHonour) } as const;
  return holders.length === 1 && cards.length > 0 ? { ...count, seat: holders[0] as Seat } : count;
}

const pointsOf = (shown: Shown, seat: Seat): Count[] => {
  const span = shown[seat].points;
  return span[1] - span[0] <= TELLING_SPAN && span[0] + span[1] > 0 ? [{ of: 'points', seat, span }] : [];
};

const lengthsOf = (shown: Shown, seat: Seat, fewest: number = LONG_SUIT): Count[] =>
  SUITS.map((suit) => ({ of: 'length', seat, suit, least: shown[seat].least[suit] }) as const).filter(
    ({ least }) => least >= fewest,
  );

const handOf = (shown: Shown, seat: Seat): Count[] => [...pointsOf(shown, seat), ...lengthsOf(shown, seat)];

/** Partner's three-card support matters in the auction. An opponent who has only passed has shown too little. */
export const auctionCounts = (shown: Shown): Count[] => [
  ...pointsOf(shown, 'N'),
  ...lengthsOf(shown, 'N', SUPPORT),
  ...(['W', 'E'] as const).flatMap((seat) => (shown[seat].hasActed ? handOf(shown, seat) : [])),
];

/** What is worth counting before a card, when the explanation will speak of `suits`. */
export function playCounts(known: Knowledge, shown: Shown, suits: readonly Suit[]): Count[] {
  const { declarer } = known.contract;
  const partner = shown.N.hasActed ? handOf(shown, 'N') : [];
  if (isOpeningLead(known)) return [...handOf(shown, declarer), ...handOf(shown, getPartner(declarer)), ...partner];
  const unseen = [...new Set(suits)].map((suit) => unseenIn(known, suit));
  if (!known.declaring) return [...handOf(shown, declarer), ...partner, ...unseen];
  const bidders = (['W', 'E'] as const).filter((seat) => shown[seat].hasActed);
  return [declarersCount(known), ...unseen, ...bidders.flatMap((seat) => handOf(shown, seat))];
}
