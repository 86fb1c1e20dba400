// The search for a layout that differs by a few hidden cards, and on which only the lesson's line succeeds.
import {
  type Card,
  type Contract,
  checkPlay,
  contractOf,
  displayCard,
  getPartner,
  InputError,
  mixSeed,
  parseDeal,
  playersOf,
  randomItem,
  rankValue,
  SEAT_NAMES,
  SEATS,
  type Seat,
  seededRandom,
  shuffled,
  sideOf,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { type Remedy, type Swap, withSwap } from './findings.ts';

/** Swaps of two or three pairs are too many to list, so this many are drawn. */
const DRAWN = { two: 300, three: 200 } as const;

/** The two hands that the pupil never sees. */
function hiddenSeats(board: LessonBoard, { declarer }: Contract): [Seat, Seat] {
  const seen = sideOf(board.seat) === sideOf(declarer) ? declarer : board.seat;
  return SEATS.filter((seat) => seat !== seen && seat !== getPartner(declarer)) as [Seat, Seat];
}

/** The smallest change first: it leaves the script alone, and moves the lowest cards. */
function* swapsOf(board: LessonBoard, step: number, seats: readonly Seat[]): Generator<Swap> {
  const deal = parseDeal(board.deal);
  const gone = board.play.slice(0, step - board.auction.length);
  const [ones = [], others = []] = seats.map((seat) => withoutCards(deal[seat], gone));
  const sizeOf = (cards: readonly Card[]): number =>
    cards.reduce((sum, card) => sum + rankValue(card) + (board.play.includes(card) ? 100 : 0), 0);
  const pairs = ones.flatMap((one) => others.map((other) => [one, other] as const));
  yield* pairs.sort((a, b) => sizeOf(a) - sizeOf(b)).map((pair) => [pair]);

  const random = seededRandom(mixSeed(board.deal, step));
  for (let drawn = 0; drawn < DRAWN.two + DRAWN.three && pairs.length > 0; drawn++) {
    // A bad break needs several cards of one suit to move the same way.
    const [givers, takers] = drawn % 2 === 0 ? [ones, others] : [others, ones];
    const suit = suitOf(randomItem(givers, random));
    const isOfSuit = (card: Card): boolean => suitOf(card) === suit;
    const given = shuffled(givers.filter(isOfSuit), random).slice(0, drawn < DRAWN.two ? 2 : 3);
    const taken = shuffled(withoutCards(takers, takers.filter(isOfSuit)), random);
    if (given.length < 2 || taken.length < given.length) continue;
    yield given.map((card, at) => (givers === ones ? [card, taken[at] as Card] : [taken[at] as Card, card]));
  }
}

/** The script must stay legal, with each of its tricks led from the same hand. */
function keepsScript(board: LessonBoard, swapped: LessonBoard, contract: Contract): boolean {
  try {
    checkPlay(parseDeal(swapped.deal), contract, swapped.play);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  return playersOf(contract, swapped.play).join() === playersOf(contract, board.play).join();
}

/** The first swap of cards that are still hidden at `step` that keeps the script and passes `test`. */
export function findSwap(board: LessonBoard, step: number, test: (swapped: LessonBoard) => boolean): Remedy | null {
  const contract = contractOf(board) as Contract;
  const seats = hiddenSeats(board, contract);
  for (const swap of swapsOf(board, step, seats)) {
    const swapped = withSwap(board, swap);
    if (!keepsScript(board, swapped, contract) || !test(swapped)) continue;
    const [ones, others] = seats.map(
      (seat, at) => `${SEAT_NAMES[seat]}'s ${swap.map((pair) => displayCard(pair[at] as Card)).join(' ')}`,
    );
    return { kind: 'swap', swap, text: `Swap ${ones} with ${others}` };
  }
  return null;
}
