// Why the figures are what they are, as a teacher would say it.
import type { Ranges } from '@tenace/bidding';
import {
  type Call,
  displayCall,
  type Hand,
  highCardPoints,
  SEAT_NAMES,
  type Seat,
  SUIT_NAMES,
  SUITS,
  type Suit,
} from '@tenace/domain';
import { amountIn, type Bound, type Picture, type Quantity, rangeIn } from './arithmetic.ts';
import type { Seen } from './seen.ts';
import { hasOnlyPassed, type Suggestions, turnsOf } from './suggestions.ts';
import { amountWords, cardsWords, listed, numberWords, rangeWords } from './words.ts';

export const honoursIn = (cards: Hand): Hand => cards.filter((card) => highCardPoints([card]) > 0);

export const isExact = ({ lengths }: Ranges, suit: Suit): boolean => lengths[suit][0] === lengths[suit][1];

export const hiddenNames = ({ hidden }: Seen): string => listed(hidden.map((seat) => SEAT_NAMES[seat]));

/** Of a quantity, how much was dealt to the hands in sight. */
export const dealtInSight = ({ view }: Seen, quantity: Quantity): number =>
  amountIn(Object.values(view.hands).flat(), quantity);

/** Why a hand's length in a suit is known exactly. */
export function lengthReason(seen: Seen, seat: Seat, suit: Suit, certain: Ranges): string {
  const [name, [length]] = [SEAT_NAMES[seat], certain.lengths[suit]];
  const [trick, between] = [seen.shownOut[seat][suit], 13 - dealtInSight(seen, suit)];
  if (trick)
    return `${name} showed out of ${SUIT_NAMES[suit]} at trick ${trick}, and so began with ${numberWords(length)}.`;
  const began = `${name} began with ${amountWords(length, suit)}`;
  if (amountIn(seen.out, suit) === 0) return `${began}, since no more are out.`;
  const other = seen.hidden.find((each) => seen.shownOut[each][suit]);
  if (other)
    return `${began}: you could see ${numberWords(13 - between)}, and ${SEAT_NAMES[other]} had ${numberWords(between - length)}.`;
  return `${began}, since the other suits account for ${13 - length} of the 13 cards.`;
}

export function outReasons(seen: Seen): string[] {
  const bySuit = SUITS.filter((suit) => amountIn(seen.out, suit) > 0).map((suit) =>
    amountWords(amountIn(seen.out, suit), suit),
  );
  const [between, left] = [40 - dealtInSight(seen, 'hcp'), highCardPoints(seen.out)];
  const honours = left > 0 ? `: ${cardsWords(honoursIn(seen.out))}` : '';
  const points = `${hiddenNames(seen)} began with ${amountWords(between, 'hcp')} between them`;
  if (bySuit.length === 0) return [`${points}.`];
  return [`Still out: ${listed(bySuit)}.`, `${points}, and have ${left || 'none'} left${honours}.`];
}

export function certainReasons(seen: Seen, seat: Seat, certain: Picture): string[] {
  const [name, played] = [SEAT_NAMES[seat], seen.playedBy[seat]];
  const shown = SUITS.filter((suit) => amountIn(played, suit) > 0).map((suit) =>
    amountWords(amountIn(played, suit), suit),
  );
  const points = highCardPoints(played);
  const honours = points > 0 ? ` (${cardsWords(honoursIn(played))})` : '';
  // A suit in which nothing is out and this hand never showed out needs no more said.
  const counted = SUITS.filter(
    (suit) => isExact(certain, suit) && (seen.shownOut[seat][suit] || amountIn(seen.out, suit) > 0),
  );
  return [
    shown.length > 0 && `${name} has shown ${listed(shown)}, and has played ${amountWords(points, 'hcp')}${honours}.`,
    ...counted.map((suit) => lengthReason(seen, seat, suit, certain)),
    certain.holds.length > 0 && `So ${name} holds ${cardsWords(certain.holds)}.`,
  ].filter((line) => line !== false);
}

/** Four cards or more, or three or fewer, are worth saying. */
const isTelling = ({ quantity, range: [least, most] }: Bound): boolean =>
  quantity === 'hcp' ? least > 0 || most < 20 : least >= 3 || most <= 3;

function callsWords(seen: Seen, seat: Seat): string {
  if (hasOnlyPassed(seen, seat)) return `${SEAT_NAMES[seat]} passed`;
  const calls = turnsOf(seen, seat).map((index) => seen.view.auction[index] as Call);
  const made = calls.filter((call, index) => call !== 'Pass' || index === 0);
  return `${SEAT_NAMES[seat]} called ${made.map(displayCall).join(', then ')}`;
}

function meaningReason(seen: Seen, seat: Seat, usual: Ranges): string {
  const bounds = (['hcp', ...SUITS] as const).map((quantity) => ({ seat, quantity, range: rangeIn(usual, quantity) }));
  const parts = bounds.filter(isTelling).map(({ range, quantity }) => rangeWords(range, quantity));
  if (SUITS.every((suit) => usual.lengths[suit][0] >= 2)) parts.push('no singleton or void');
  const longest = Math.max(...SUITS.map((suit) => usual.lengths[suit][1]));
  if (hasOnlyPassed(seen, seat) && longest <= 7) parts.push(`no suit longer than ${numberWords(longest)}`);
  return `${callsWords(seen, seat)}, which ${parts.length > 0 ? `usually shows ${listed(parts)}` : 'says little'}.`;
}

function disprovedReason({ seat, quantity, range }: Bound, certain: Ranges): string {
  const [least, most] = rangeIn(certain, quantity);
  const bound: [number, number] = least === most ? [least, most] : least > range[1] ? [least, Infinity] : [0, most];
  const fact = least > range[1] || most < range[0] ? rangeWords(bound, quantity) : undefined;
  const meant = rangeWords(range, quantity);
  return fact
    ? `The cards rule out ${range[0] === range[1] ? meant : `the usual ${range.join('–')}`}: ${SEAT_NAMES[seat]} began with ${fact}.`
    : `The honours that are out cannot give ${SEAT_NAMES[seat]} ${meant}.`;
}

interface Inference {
  readonly usual: Ranges;
  readonly certain: Picture;
  readonly likely: Picture;
  readonly suggestions: Suggestions;
}

export function likelyReasons(seen: Seen, seat: Seat, { usual, certain, likely, suggestions }: Inference): string[] {
  const [name, played] = [SEAT_NAMES[seat], highCardPoints(seen.playedBy[seat])];
  const isOwn = (bound: Bound): boolean => bound.seat === seat;
  const [least, most] = likely.hcp;
  const isNarrower = least > certain.hcp[0] || most < certain.hcp[1];
  const isNews = played > 0 || least !== usual.hcp[0] || most !== usual.hcp[1];
  const left = rangeWords([least - played, most - played], 'hcp');
  const lengths = SUITS.filter((suit) => isExact(likely, suit) && !isExact(certain, suit) && !isExact(usual, suit));
  const placed = honoursIn(likely.holds).filter((card) => !certain.holds.includes(card));
  return [
    meaningReason(seen, seat, usual),
    ...suggestions.disproved.filter(isOwn).map((bound) => disprovedReason(bound, certain)),
    ...suggestions.conflicting
      .filter(isOwn)
      .map(({ range, quantity }) => `The rest of the auction and the play do not fit ${rangeWords(range, quantity)}.`),
    isNarrower && isNews && `Counting all the hands, ${name} probably has ${left}${played > 0 ? ' left' : ''}.`,
    lengths.length > 0 &&
      `${name} probably began with ${listed(lengths.map((suit) => amountWords(likely.lengths[suit][0], suit)))}.`,
    placed.length > 0 && `So ${name} probably holds ${cardsWords(placed)}.`,
  ].filter((line) => line !== false);
}
