import {
  afterMove,
  type Board,
  type BotRequest,
  type Card,
  chooserOf,
  contractOf,
  isUserTurn,
  legalCards,
  mixSeed,
  phaseOf,
  randomItem,
  SEATS,
  type Seat,
  seatView,
  seededRandom,
} from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import type { TaskRunner } from '@tenace/tasks';

export const STAKES = { scoring: 'imps', systems: { NS: 'sayc', EW: 'sayc' } } as const;

export interface Sitting {
  readonly board: Board;
  /** Where the person sits. */
  readonly seat: Seat;
}

function requestAt(board: Board): BotRequest {
  const view = seatView(board, chooserOf(board) as Seat);
  return { ...view, ...STAKES, seed: mixSeed(...view.hand, ...view.auction, ...view.played) };
}

/** Boards bid by the robots, without those that are passed out. The person takes each seat in turn. */
export async function bidBoards(threads: TaskRunner, count: number, seed: number): Promise<Sitting[]> {
  const sittings: Sitting[] = [];
  for (let number = 1; sittings.length < count; number++) {
    let board: Board = { ...seededBoard(seed, number), board: number, auction: [], played: [] };
    while (phaseOf(board) === 'bidding')
      board = afterMove(board, (await threads.run('systemCall', requestAt(board))).call);
    // The dealer moves round with each board, so the person moves with every fourth.
    if (contractOf(board)) sittings.push({ board, seat: SEATS[(number >> 2) & 3] as Seat });
  }
  return sittings;
}

/** The other seats only have to make the positions lifelike. */
const OTHERS_SAMPLES = 8;

/** The expert plays every hand but the person's, whose cards it chooses on so many layouts, or else at random. */
export async function playBoard(threads: TaskRunner, start: Sitting, persons: number | 'random'): Promise<Sitting> {
  let { board } = start;
  while (phaseOf(board) === 'play') {
    const request = requestAt(board);
    const samples = isUserTurn({ ...board, userPosition: start.seat }) ? persons : OTHERS_SAMPLES;
    const card: Card =
      samples === 'random'
        ? randomItem(legalCards(board), seededRandom(request.seed))
        : await threads.run('expertCard', { request: { ...request, samples }, due: 0 });
    board = afterMove(board, card);
  }
  return { ...start, board };
}
