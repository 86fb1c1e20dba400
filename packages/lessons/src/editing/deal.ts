// Edits to a board's cards, and to who sits where.
import {
  bySeat,
  type Call,
  type Card,
  dealCards,
  dealerOfBoard,
  formatDeal,
  otherSide,
  parseDeal,
  type Random,
  type Seat,
  seatAfter,
  seatIndex,
  suitOf,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { BLANK_SCRIPT, type LessonBoard } from '../lesson.ts';
import { changed } from './moves.ts';
import { withQuestionsChecked } from './words.ts';

/** With the dealer and vulnerability that go with its number. */
export const randomBoard = (number: number, random: Random): LessonBoard => ({
  ...BLANK_SCRIPT,
  deal: formatDeal(dealCards(random)),
  dealer: dealerOfBoard(number),
  vul: vulnerabilityOfBoard(number),
});

/** Two cards change hands. If they are of one suit, they change places in the play as well. */
export function swapCards(board: LessonBoard, one: Card, other: Card): LessonBoard {
  const hands = parseDeal(board.deal);
  if (Object.values(hands).some((hand) => hand.includes(one) && hand.includes(other))) return board;
  const swapped = (card: Card): Card => (card === one ? other : card === other ? one : card);
  return changed(board, {
    deal: formatDeal(bySeat((seat) => hands[seat].map(swapped))),
    play: suitOf(one) === suitOf(other) ? board.play.map(swapped) : board.play,
  });
}

/** The pupil takes another hand. */
export const withSeat = (board: LessonBoard, seat: Seat): LessonBoard => withQuestionsChecked({ ...board, seat });

/** Moves everything round the table, until the pupil's hand is at `seat`. */
export function turnedTo(board: LessonBoard, seat: Seat): LessonBoard {
  const [hands, places] = [parseDeal(board.deal), seatIndex(seat) - seatIndex(board.seat)];
  const { vul } = board;
  return {
    ...board,
    seat,
    deal: formatDeal(bySeat((each) => hands[seatAfter(each, -places)])),
    dealer: seatAfter(board.dealer, places),
    vul: places % 2 !== 0 && (vul === 'NS' || vul === 'EW') ? otherSide(vul) : vul,
  };
}

/** Each bid stays with its hand: passes are added or taken away before the first. */
export function withDealer(board: LessonBoard, dealer: Seat): LessonBoard {
  const passes = board.auction.findIndex((call) => call !== 'Pass');
  if (passes < 0) return changed(board, { dealer });
  const needed = (seatIndex(board.dealer) + passes - seatIndex(dealer) + 4) % 4;
  const auction = [...Array<Call>(needed).fill('Pass'), ...board.auction.slice(passes)];
  return changed(board, { dealer, auction }, needed - passes);
}
