import { type Board, contractOf, type OpenBoard, type PlayProgress, progressOf, type Trick } from '@tenace/domain';

// A step is the number of calls and cards made so far.

export const lastStep = (board: Board): number => board.auction.length + board.played.length;

export function boardAt(board: Board, step: number): Board {
  if (step >= lastStep(board)) return board;
  const { claimed: _, ...unclaimed } = board;
  const cards = Math.max(0, step - board.auction.length);
  return { ...unclaimed, auction: board.auction.slice(0, step), played: board.played.slice(0, cards) };
}

/** The end of the next trick, or of the auction. */
export function trickAfter(board: Board, step: number): number {
  const calls = board.auction.length;
  return step < calls ? calls : Math.min(lastStep(board), step + 4 - ((step - calls) % 4));
}

/** The end of the trick before, or else the end or the start of the auction. */
export function trickBefore(board: Board, step: number): number {
  const calls = board.auction.length;
  return step <= calls ? 0 : step - 1 - ((step - 1 - calls) % 4);
}

export function progressAt(board: OpenBoard): PlayProgress | null {
  const contract = contractOf(board);
  return contract && progressOf(contract, board.played);
}

/** A finished trick stays on the table until the next lead. */
export const trickOnTable = ({ current, finished }: PlayProgress): Trick =>
  current.cards.length > 0 ? current : (finished.at(-1) ?? current);
