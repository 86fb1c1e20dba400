import type { PlayState } from '@tenace/api';
import {
  contractOf,
  type Deal,
  formatHand,
  isAuctionOver,
  isRobotTurn,
  isUserTurn,
  type Move,
  type OpenGameState,
  playersOf,
  SEATS,
  seatIndex,
  sortCards,
} from '@tenace/domain';

// Robots move at once on the server. The table shows their moves one by one, so it is often behind the state.

/** What the table is holding in sight before it goes on. */
export type Pause = 'auction' | 'trick';

export interface Replay {
  /** Tells one board from the next. */
  readonly board: string;
  readonly shown: readonly Move[];
  readonly pause: Pause | null;
  /** The pupil has read what a lesson says here, and asked to go on. */
  readonly isRead?: boolean;
}

export const movesOf = (state: PlayState): Move[] => [...state.auction, ...state.played];

/** The visible hands, as they were dealt. */
export function dealtHands(state: PlayState): Partial<Deal> {
  const contract = contractOf(state);
  const players = contract ? playersOf(contract, state.played) : [];
  return Object.fromEntries(
    SEATS.flatMap((seat) => {
      const held = state.hands[seat];
      return held ? [[seat, sortCards([...held, ...state.played.filter((_, index) => players[index] === seat)])]] : [];
    }),
  );
}

const boardKey = (state: PlayState): string =>
  `${state.board} ${formatHand(dealtHands(state)[state.user_position] ?? [])}`;

/** The board after its first `count` moves. */
export const boardAfter = (state: PlayState, count: number): OpenGameState => ({
  userPosition: state.user_position,
  handedOver: state.handed_over,
  dealer: state.dealer,
  auction: state.auction.slice(0, count),
  played: state.played.slice(0, Math.max(0, count - state.auction.length)),
});

/** A board that the person has begun resumes where it stands, and a problem opens at its question. */
export function openReplay(state: PlayState): Replay {
  // An auction that was made for the person waits to be read.
  if (state.drill && state.phase === 'play' && !state.can_undo)
    return { board: boardKey(state), shown: state.auction, pause: 'auction' };
  const firstTurn = (seatIndex(state.user_position) - seatIndex(state.dealer)) & 3;
  const isBegun = state.auction.length > firstTurn || state.lesson?.problem !== undefined;
  return { board: boardKey(state), shown: isBegun ? movesOf(state) : [], pause: null };
}

/** Whether the person has acted at a moment that this table has not reached, as in another tab. */
function isOvertaken({ shown, pause }: Replay, state: PlayState): boolean {
  const count = movesOf(state).length;
  // The move that is due may be their answer to what is on the screen.
  const unseen = pause ? shown.length : shown.length + 1;
  const isTheirs = (index: number): boolean =>
    index < count ? isUserTurn(boardAfter(state, index)) : state.ended_by_claim;
  return Array.from({ length: count + 1 - unseen }, (_, step) => unseen + step).some(isTheirs);
}

/**
 * Starts again for a new board, and drops moves that were taken back. It jumps to the present when the person has played
 * on elsewhere, or has left the rest to the robots. The same replay, if none of that happened.
 */
export function reconcile(replay: Replay, state: PlayState): Replay {
  if (replay.board !== boardKey(state)) return openReplay(state);
  const moves = movesOf(state);
  const parting = replay.shown.findIndex((move, index) => move !== moves[index]);
  const standing = parting < 0 ? replay : { ...replay, shown: moves.slice(0, parting), pause: null };
  const isBehind = standing.pause !== null || standing.shown.length < moves.length;
  return isBehind && (state.handed_over || isOvertaken(standing, state))
    ? { ...replay, shown: moves, pause: null }
    : standing;
}

/** Whether the table waits for the pupil to read a lesson's words, where it would otherwise go on by itself. */
export function isReading({ shown, pause, isRead }: Replay, state: PlayState): boolean {
  const { script } = state;
  if (!script || isRead || state.handed_over) return false;
  const board = boardAfter(state, shown.length);
  const hasWords = script.items.some(
    ({ step, choice }) => (choice ? step + 1 : step > script.start && step) === shown.length,
  );
  return hasWords && (pause === null ? isRobotTurn(board) : pause === 'trick');
}

export function showNextMove(before: Replay, state: PlayState): Replay {
  const replay = { ...before, isRead: false };
  const shown = movesOf(state).slice(0, replay.shown.length + 1);
  const { auction, played } = boardAfter(state, shown.length);
  if (!isAuctionOver(auction) || played.length % 4 !== 0) return { ...replay, shown };
  return { ...replay, shown, pause: played.length === 0 ? 'auction' : 'trick' };
}
