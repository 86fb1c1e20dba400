// Edits to a board's script. Each keeps as much of the rest as is still legal, and the words that go with it.
import { afterMove, type Call, isAuctionOver, isCall, type Move, validateMove } from '@tenace/domain';
import type { LessonBoard } from '../lesson.ts';
import { boardAt, scriptOf } from '../script.ts';
import { ASIDE, withQuestionsChecked } from './words.ts';

/** Calls that come after the auction is over are dropped, and the play may still stand. */
function legalScript(board: LessonBoard): Pick<LessonBoard, 'auction' | 'play'> {
  let state = boardAt(board, 0);
  for (const moves of [board.auction, board.play]) {
    for (const move of moves) {
      if (!validateMove(state, move).valid) break;
      state = afterMove(state, move);
    }
  }
  return { auction: state.auction, play: state.played };
}

/** The board with a change to its deal or script. `shift` is how many passes have been put before its first bid. */
export function changed(board: LessonBoard, change: Partial<LessonBoard>, shift: number = 0): LessonBoard {
  const next = { ...board, ...change, ...legalScript({ ...board, ...change }) };
  const [calls, isOver] = [next.auction.length, isAuctionOver(next.auction)];

  function placeOf(step: number): number {
    const cards = step - board.auction.length;
    if (cards >= 0 && isAuctionOver(board.auction)) return isOver && cards <= next.play.length ? calls + cards : ASIDE;
    const place = step + shift;
    return place >= 0 && place < calls + Number(!isOver) ? place : ASIDE;
  }

  const placed = <Words extends { readonly step: number }>(words: Words): Words => ({
    ...words,
    step: placeOf(words.step),
  });
  const start = board.start === 0 ? 0 : placeOf(board.start);
  return withQuestionsChecked({
    ...next,
    start: start === ASIDE ? Math.max(0, Math.min(board.start + shift, scriptOf(next).length)) : start,
    notes: board.notes.map(placed),
    questions: board.questions.map(placed),
  });
}

/** Adds a move at the script's end, or replaces one. A card that was to be played later changes places with this one. */
export function withMove(board: LessonBoard, step: number, move: Move): LessonBoard {
  if (step > scriptOf(board).length || !validateMove(boardAt(board, step), move).valid) return board;
  if (isCall(move)) return changed(board, { auction: board.auction.toSpliced(step, 1, move) });
  const count = step - board.auction.length;
  const was = board.play[count] ?? move;
  return changed(board, { play: board.play.map((card) => (card === move ? was : card)).toSpliced(count, 1, move) });
}

/** Takes off the move at `step`, and all that follow. */
export const endAt = (board: LessonBoard, step: number): LessonBoard =>
  changed(board, { auction: board.auction.slice(0, step), play: boardAt(board, step).played });

export const withAuction = (board: LessonBoard, auction: readonly Call[]): LessonBoard => changed(board, { auction });
