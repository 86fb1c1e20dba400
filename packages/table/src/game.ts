import {
  afterMove,
  type Board,
  type GameMode,
  type GameState,
  type Move,
  type Seat,
  type StrategyName,
  seatOnTurn,
} from '@tenace/domain';

/** Fixed when the game starts. Stored as JSON. */
export interface GameSettings {
  readonly mode: GameMode;
  readonly seat: Seat;
  readonly strategy: StrategyName;
  /** Makes the deals repeatable. The hidden cards follow from it, so it is never sent out. */
  readonly seed: number | string | null;
  readonly firstBoard: Board;
}

/** One entry of a game's log. Stored as JSON. */
export type Action = { readonly kind: 'move'; readonly move: Move } | { readonly kind: 'deal'; readonly board: Board };

export interface GameHeader {
  readonly id: string;
  readonly player: string;
  readonly settings: GameSettings;
}

/** What a game's settings and its log add up to. */
export interface Game extends GameHeader {
  /** How many actions the log holds. */
  readonly version: number;
  readonly state: GameState;
  /** The boards before the current one. */
  readonly earlier: readonly Board[];
  /** The version that each seat's last move on this board produced. */
  readonly lastMoved: Readonly<Partial<Record<Seat, number>>>;
}

const seated = (board: Board, settings: GameSettings): GameState => ({ ...board, userPosition: settings.seat });

export const newGame = (header: GameHeader): Game => ({
  ...header,
  version: 0,
  state: seated(header.settings.firstBoard, header.settings),
  earlier: [],
  lastMoved: {},
});

/** The game after an action that has been validated. */
export function afterAction(game: Game, action: Action): Game {
  const version = game.version + 1;
  switch (action.kind) {
    case 'move': {
      const lastMoved = { ...game.lastMoved, [seatOnTurn(game.state) as Seat]: version };
      return { ...game, version, state: afterMove(game.state, action.move), lastMoved };
    }
    case 'deal': {
      const state = seated(action.board, game.settings);
      return { ...game, version, state, earlier: [...game.earlier, game.state], lastMoved: {} };
    }
  }
}

/** The board with this number, as last played; the current board when none is named. */
export const boardOf = (game: Game, number?: number): Board | undefined =>
  number === undefined || number === game.state.board
    ? game.state
    : game.earlier.findLast((board) => board.board === number);
