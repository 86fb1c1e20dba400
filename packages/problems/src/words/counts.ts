import {
  type Contract,
  contractOf,
  type Deal,
  displayCard,
  getPartner,
  type Hand,
  highCardPoints,
  holdingOf,
  parseDeal,
  playersOf,
  progressOf,
  SEATS,
  type Seat,
  SUIT_NAMES,
  SUITS,
  type Suit,
  tricksNeeded,
} from '@tenace/domain';
import type { Count, Span } from '../findings.ts';
import type { Position } from '../problem.ts';
import { capital, counted, listed, numberWord, seatWord, sentences, spanWords, suitNoun } from './phrases.ts';

// Only South's hand and dummy's are looked at here.

type CountOf<Kind extends Count['of']> = Extract<Count, { of: Kind }>;

const POINTS_IN_PACK = 40;

const kind = <Kind extends Count['of']>(counts: readonly Count[], of: Kind): CountOf<Kind>[] =>
  counts.filter((count): count is CountOf<Kind> => count.of === of);

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function breakdown(bySuit: readonly number[]): string {
  const parts = SUITS.flatMap((suit, at) => (bySuit[at] ? counted(bySuit[at], suitNoun(suit)) : []));
  return parts.length > 0 ? ` (${listed(parts)})` : '';
}

function declarersWords(count: CountOf<'top-tricks' | 'losers'>, contract: Contract, { play }: Position): string {
  const { won } = progressOf(contract, play);
  const total = sumOf(count.bySuit);
  if (count.of === 'top-tricks') {
    const needed = `${numberWord(tricksNeeded(contract) - won.NS)}${won.NS > 0 ? ' more tricks' : ' tricks'}`;
    return `You need ${needed}, and have ${counted(total, 'top trick')}${breakdown(count.bySuit)}.`;
  }
  const spare = 13 - tricksNeeded(contract) - won.EW;
  const afford =
    spare === 0
      ? `You cannot afford to lose ${won.EW > 0 ? 'another' : 'a'} trick.`
      : `You can afford to lose ${numberWord(spare)}${won.EW > 0 ? ' more' : ''} ${spare === 1 ? 'trick' : 'tricks'}.`;
  return `${afford} On normal breaks, before any finesse, ruff or discard, ${seatWord(count.seat, contract)} has ${counted(total, 'loser')}${breakdown(count.bySuit)}.`;
}

function unseenWords({ suit, cards, top, seat }: CountOf<'unseen'>, contract: Contract): string {
  const noun = suit === contract.strain ? 'trump' : suitNoun(suit);
  const isDeclaring = contract.declarer === 'S';
  if (cards === 0)
    return isDeclaring ? `The defenders have no ${noun}s left.` : `Neither partner nor declarer has a ${noun} left.`;
  const honours = listed(top.map(displayCard));
  const which = top.length === 0 ? '' : top.length === cards ? `, the ${honours}` : `, including the ${honours}`;
  if (seat) {
    const other = isDeclaring ? getPartner(seat) : seat === 'N' ? contract.declarer : 'N';
    return `${capital(seatWord(other, contract))} has shown out of ${noun}s, so ${seatWord(seat, contract)} has ${cards === 1 ? 'the last one' : `the last ${numberWord(cards)}`}${which}.`;
  }
  return `${isDeclaring ? 'The defenders' : 'Partner and declarer'} still have ${counted(cards, noun)}${cards > 1 ? ' between them' : ''}${which}.`;
}

function shownWords(seat: Seat, counts: readonly Count[], contract: Contract | null): string {
  const lengths = kind(counts, 'length')
    .filter((each) => each.seat === seat)
    .toSorted((one, other) => other.least - one.least);
  const points = kind(counts, 'points').find((each) => each.seat === seat);
  const suits =
    lengths.length > 0 &&
    `at least ${listed(lengths.map(({ suit, least }) => `${numberWord(least)} ${SUIT_NAMES[suit]}`))}`;
  const strength = points && `${points.span[0] === points.span[1] ? 'about ' : ''}${spanWords(points.span)} points`;
  if (!suits && !points) return '';
  const name = capital(seatWord(seat, contract));
  if (suits) return `${name}'s bidding shows ${suits}${strength ? `, and usually ${strength}` : ''}.`;
  return `${name}'s bidding usually shows ${strength}.`;
}

/** The points left for partner, once both opponents' are known or shown. */
function partnersPoints(counts: readonly Count[], seen: Partial<Deal>): Span | null {
  const spans = (['S', 'E', 'W'] as const).map((seat): Span | undefined => {
    const hand = seen[seat];
    return hand
      ? [highCardPoints(hand), highCardPoints(hand)]
      : kind(counts, 'points').find((each) => each.seat === seat)?.span;
  });
  if (!spans.every((span) => span !== undefined)) return null;
  const left = (end: 0 | 1): number => Math.max(0, POINTS_IN_PACK - sumOf(spans.map((span) => span[end])));
  const [least, most] = kind(counts, 'points').find(({ seat }) => seat === 'N')?.span ?? [0, POINTS_IN_PACK];
  const span = [Math.max(least, left(1)), Math.min(most, left(0))] as const;
  return span[0] <= span[1] ? span : null;
}

function defendersWords(counts: readonly Count[], contract: Contract, position: Position, deal: Deal): string {
  const dummy = getPartner(contract.declarer);
  const isDummyDown = position.play.length > 0;
  const hands = { S: deal.S, ...(isDummyDown && { [dummy]: deal[dummy] }) };
  const span = partnersPoints(counts, hands);
  const players = playersOf(contract, position.play);
  const played = highCardPoints(position.play.filter((_, at) => players[at] === 'N'));
  if (!span || played > span[1] || span[1] - span[0] > 9) return '';
  const points = highCardPoints([...deal.S, ...(isDummyDown ? deal[dummy] : [])]);
  const seen = `${isDummyDown ? 'You and dummy began with' : 'You have'} ${points} ${points === 1 ? 'point' : 'points'}`;
  // A reader who subtracts from 40 gets a wider range than partner's own calls allow.
  const byOthers = partnersPoints(
    counts.filter((count) => count.of !== 'points' || count.seat !== 'N'),
    hands,
  );
  const so = span.join() === byOthers?.join() ? ', so' : ". From that and partner's own bidding,";
  return `${seen}${so} partner ${isDummyDown ? 'began with' : 'has'} about ${spanWords(span)}${played > 0 ? `, and has played ${played}` : ''}.`;
}

/** A suit that is long or short enough to change what the hand is worth. */
function shapeWords(hand: Hand, suit: Suit): string[] {
  const { length } = holdingOf(hand, suit);
  if (length === 1) return [`a singleton ${suitNoun(suit)}`];
  return length === 0 || length >= 5 ? [counted(length, suitNoun(suit))] : [];
}

function biddersWords(counts: readonly Count[], { S }: Deal): string[] {
  const points = highCardPoints(S);
  const partners = kind(counts, 'points').find(({ seat }) => seat === 'N')?.span;
  const fits = kind(counts, 'length')
    .filter(({ seat }) => seat === 'N')
    .map(({ suit, least }) => ({ suit, cards: least + holdingOf(S, suit).length }))
    .filter(({ cards }) => cards >= 8)
    .map(({ suit, cards }) => `${numberWord(cards)} ${SUIT_NAMES[suit]}`);
  const together = [
    ...(partners ? [`about ${spanWords([points + partners[0], points + partners[1]])} points`] : []),
    ...(fits.length > 0 ? [`at least ${listed(fits)}`] : []),
  ];
  return [
    `You have ${listed([`${points} high-card ${points === 1 ? 'point' : 'points'}`, ...SUITS.flatMap((suit) => shapeWords(S, suit))])}.`,
    shownWords('N', counts, null),
    together.length > 0 ? `So your side has ${listed(together)}.` : '',
    ...(['W', 'E'] as const).map((seat) => shownWords(seat, counts, null)),
  ];
}

/** What to count, as one paragraph. */
export function countWords(position: Position, counts: readonly Count[]): string {
  const [contract, deal] = [contractOf(position), parseDeal(position.deal)];
  if (!contract) return sentences(...biddersWords(counts, deal));
  const unseen = kind(counts, 'unseen').map((count) => unseenWords(count, contract));
  const shown = (seats: readonly Seat[]): string[] => seats.map((seat) => shownWords(seat, counts, contract));
  if (contract.declarer === 'S') {
    const own = [...kind(counts, 'top-tricks'), ...kind(counts, 'losers')].map((count) =>
      declarersWords(count, contract, position),
    );
    return sentences(...own, ...unseen, ...shown(SEATS));
  }
  const opponents = [contract.declarer, getPartner(contract.declarer)];
  const left = defendersWords(counts, contract, position, deal);
  const partners = shownWords('N', left ? kind(counts, 'length') : counts, contract);
  return sentences(...shown(opponents), partners, left, ...unseen);
}
