import {
  afterMove,
  askStrategy,
  type Board,
  type BotRequest,
  type BotStrategy,
  botContext,
  chooserOf,
  mixSeed,
  type SeatView,
  type Side,
  seatView,
  sideOf,
  validateMove,
} from '@tenace/domain';

/** What every robot at the table is told, besides its own view. */
export type TableTerms = Omit<BotRequest, keyof SeatView>;

/** Finishes a board, from wherever it stands, with a strategy for each side. Each robot sees only its own view. */
export async function playOut(
  start: Board,
  strategies: Readonly<Record<Side, BotStrategy>>,
  terms: TableTerms,
  signal?: AbortSignal,
): Promise<Board> {
  let board = start;
  for (let seat = chooserOf(board); seat; seat = chooserOf(board)) {
    signal?.throwIfAborted();
    const seed = mixSeed(terms.seed, board.auction.length, board.played.length);
    const context = botContext({ ...terms, ...seatView(board, seat), seed }, signal);
    const move = await askStrategy(strategies[sideOf(seat)], context);
    const verdict = validateMove(board, move);
    if (!verdict.valid) throw new Error(`A robot chose the illegal move ${move}. ${verdict.error}`);
    board = afterMove(board, move);
  }
  return board;
}
