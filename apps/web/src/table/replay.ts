import type { PlayState } from '@tenace/api';
import {
  contractOf,
  type Deal,
  formatHand,
  isAuctionOver,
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

/** A board that the person has begun resumes where it stands. */
export function openReplay(state: PlayState): Replay {
  const firstTurn = (seatIndex(state.user_position) - seatIndex(state.dealer)) & 3;
  return { board: boardKey(state), shown: state.auction.length > firstTurn ? movesOf(state) : [], pause: null };
}

/** Starts again for a new board, and drops moves that were taken back. The same replay, if neither happened. */
export function reconcile(replay: Replay, state: PlayState): Replay {
  if (replay.board !== boardKey(state)) return openReplay(state);
  const moves = movesOf(state);
  const parting = replay.shown.findIndex((move, index) => move !== moves[index]);
  return parting < 0 ? replay : { ...replay, shown: moves.slice(0, parting), pause: null };
}

export function showNextMove(replay: Replay, state: PlayState): Replay {
  const shown = movesOf(state).slice(0, replay.shown.length + 1);
  const { auction, played } = boardAfter(state, shown.length);
  if (!isAuctionOver(auction) || played.length % 4 !== 0) return { ...replay, shown };
  return { ...replay, shown, pause: played.length === 0 ? 'auction' : 'trick' };
}
