// Questions that have a certain answer, those that matter most at this moment first.
import type { Ranges } from '@tenace/bidding';
import {
  displayCard,
  highCardPoints,
  holdingOf,
  mixSeed,
  PACK,
  randomBelow,
  SEAT_NAMES,
  type Seat,
  SUIT_NAMES,
  SUITS,
  type Suit,
  seededRandom,
  suitOf,
  trumpsOf,
  withoutCards,
} from '@tenace/domain';
import { amountIn } from './arithmetic.ts';
import { dealtInSight, hiddenNames, honoursIn, isExact, lengthReason } from './reasons.ts';
import type { Seen } from './seen.ts';
import { amountWords, cardsWords, nounOf, numberWords } from './words.ts';

export interface Question {
  readonly kind: 'out' | 'highest' | 'length' | 'points-between' | 'points-played';
  readonly suit?: Suit;
  readonly seat?: Seat;
  readonly text: string;
  readonly choices: string[];
  /** One of the choices. */
  readonly answer: string;
  readonly reason: string;
}

/** As many as fit across a phone. */
const CHOICES = 5;

/** Neighbours of the answer, which may stand anywhere among them. */
function choosing({ view }: Seen, all: readonly string[], answer: string): Pick<Question, 'choices' | 'answer'> {
  const before = randomBelow(CHOICES, seededRandom(mixSeed(...(view.hands[view.seat] ?? []), ...view.played, answer)));
  const start = Math.max(0, Math.min(all.indexOf(answer) - before, all.length - CHOICES));
  return { choices: all.slice(start, start + CHOICES), answer };
}

const numbers = (seen: Seen, answer: number, most: number): Pick<Question, 'choices' | 'answer'> =>
  choosing(seen, [...Array(most + 1).keys()].map(String), String(answer));

function stillOut(seen: Seen, suit: Suit): Question {
  const [out, gone, held] = [seen.out, seen.view.played, seen.inSight].map((cards) => amountIn(cards, suit)) as [
    number,
    number,
    number,
  ];
  const name = suit === trumpsOf(seen.contract.strain) ? 'trumps' : SUIT_NAMES[suit];
  return {
    kind: 'out',
    suit,
    text: `How many ${name} are still out${seen.view.hands[seen.contract.declarer] ? '' : `, with ${hiddenNames(seen)}`}?`,
    ...numbers(seen, out, 13),
    reason: `Of the 13, ${numberWords(gone)} ${gone > 1 ? 'have' : 'has'} been played and you can see ${numberWords(held)}, which leaves ${numberWords(out)}.`,
  };
}

/** Asked once a hidden hand has played the suit, so that there is something to remember. */
function highestOut(seen: Seen, suit: Suit): Question[] {
  const theirs = withoutCards(holdingOf(PACK, suit), Object.values(seen.view.hands).flat());
  const [highest] = holdingOf(seen.out, suit);
  if (!highest || !theirs.some((card) => seen.view.played.includes(card))) return [];
  const gone = theirs.slice(0, theirs.indexOf(highest));
  const reason =
    gone.length > 0
      ? `The ${cardsWords(gone)} ${gone.length > 1 ? 'have' : 'has'} been played, but not the ${displayCard(highest)}.`
      : `The ${displayCard(highest)} has not been played, and no higher ${nounOf(suit)} was hidden.`;
  const text = `Which is the highest ${nounOf(suit)} still out?`;
  return [{ kind: 'highest', suit, text, ...choosing(seen, theirs.map(displayCard), displayCard(highest)), reason }];
}

/** Asked of the hand that still holds the suit. */
const lengthDealt = (seen: Seen, suit: Suit, seat: Seat, certain: Ranges): Question[] =>
  isExact(certain, suit) && certain.lengths[suit][0] > amountIn(seen.playedBy[seat], suit)
    ? [
        {
          kind: 'length',
          suit,
          seat,
          text: `How many ${SUIT_NAMES[suit]} did ${SEAT_NAMES[seat]} begin with?`,
          ...numbers(seen, certain.lengths[suit][0], 13),
          reason: lengthReason(seen, seat, suit, certain),
        },
      ]
    : [];

function pointsBetween(seen: Seen): Question {
  const inSight = dealtInSight(seen, 'hcp');
  return {
    kind: 'points-between',
    text: `How many points did ${hiddenNames(seen)} begin with?`,
    ...numbers(seen, 40 - inSight, 40),
    reason: `The pack has 40, and you could see ${inSight}.`,
  };
}

function pointsPlayed(seen: Seen, seat: Seat): Question[] {
  const honours = honoursIn(seen.playedBy[seat]);
  const [name, points] = [SEAT_NAMES[seat], highCardPoints(honours)];
  if (honours.length < 2 || highCardPoints(seen.out) === 0) return [];
  const reason = `${name} has played ${cardsWords(honours)}: ${amountWords(points, 'hcp')}.`;
  const text = `How many points has ${name} played?`;
  return [{ kind: 'points-played', seat, text, ...numbers(seen, points, 40), reason }];
}

/** Trumps, then the suits that have been led, the latest first. A suit that is gone from sight no longer matters. */
function suitsThatMatter({ view, contract, inSight, out }: Seen): Suit[] {
  const trumps = trumpsOf(contract.strain);
  const led = view.played.filter((_, index) => index % 4 === 0).map(suitOf);
  const matters = (suit: Suit): boolean => amountIn(inSight, suit) > 0 || (suit === trumps && amountIn(out, suit) > 0);
  return [...new Set([...(trumps ? [trumps] : []), ...led.toReversed()])].filter(matters);
}

export function questionsOn(seen: Seen, certain: ReadonlyMap<Seat, Ranges>): Question[] {
  const lengthsIn = (suit: Suit): Question[] =>
    [...certain].flatMap(([seat, ranges]) => lengthDealt(seen, suit, seat, ranges));
  const suits = suitsThatMatter(seen);
  const isFirstTrick = seen.view.played.length < 4;
  const questions = [
    ...suits.flatMap((suit) => [stillOut(seen, suit), ...lengthsIn(suit), ...highestOut(seen, suit)]),
    ...SUITS.filter((suit) => !suits.includes(suit)).flatMap(lengthsIn),
    ...seen.hidden.flatMap((seat) => pointsPlayed(seen, seat)),
  ];
  return questions.toSpliced(isFirstTrick ? 1 : questions.length, 0, pointsBetween(seen));
}
