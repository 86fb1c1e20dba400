import { contractOf, isAuctionOver, playersOf, type Seat, seatOnTurn } from '@tenace/domain';
import { boardAt, type LessonBoard } from '@tenace/lessons';

export const COLUMNS: readonly Seat[] = ['W', 'N', 'E', 'S'];

/** A round of calls or a trick: the step of each column's move. */
export type Row = readonly (number | undefined)[];

/** The auction and the play of a board's first `count` moves. The last of them may be still to be made. */
export function rowsOf(board: LessonBoard, count: number): { calls: Row[]; tricks: Row[] } {
  const callCount = isAuctionOver(board.auction) ? Math.min(count, board.auction.length) : count;
  const blanks = COLUMNS.indexOf(board.dealer);
  const calls = Array.from({ length: callCount && Math.ceil((blanks + callCount) / 4) }, (_, row) =>
    COLUMNS.map((_seat, column) => 4 * row + column - blanks).map((step) =>
      step >= 0 && step < callCount ? step : undefined,
    ),
  );
  const contract = contractOf(board);
  if (!contract) return { calls, tricks: [] };
  const last = seatOnTurn(boardAt(board, callCount + board.play.length));
  const players = [...playersOf(contract, board.play), ...(last ? [last] : [])].slice(0, count - callCount);
  const tricks = Array.from({ length: Math.ceil(players.length / 4) }, (_, trick) =>
    COLUMNS.map((seat) => players.slice(4 * trick, 4 * trick + 4).indexOf(seat)).map((place) =>
      place < 0 ? undefined : callCount + 4 * trick + place,
    ),
  );
  return { calls, tricks };
}

export const isLead = (board: LessonBoard, step: number): boolean =>
  isAuctionOver(board.auction) && step >= board.auction.length && (step - board.auction.length) % 4 === 0;
