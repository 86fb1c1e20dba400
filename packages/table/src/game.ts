import {
  type AnnotatedBoard,
  type Board,
  type Drill,
  type GameMode,
  type PracticeTopic,
  phaseOf,
  type Seat,
  type SetBoard,
  type ShortBoard,
  type Side,
  type StrategyName,
  type SystemSource,
} from '@tenace/domain';
import { afterBoardAction, type BoardAction, type BoardInPlay, startBoard, type TableState } from './board-history.ts';
import { type GameLesson, seatOn, withAnswer } from './lesson.ts';

export interface NamedSystem {
  readonly name: string;
  readonly source: SystemSource;
}

/** Fixed when the game starts. Stored as JSON. */
export interface GameSettings {
  /** Of the file or the event that its boards came from. */
  readonly name?: string | undefined;
  readonly mode: GameMode;
  readonly seat: Seat;
  readonly strategy: StrategyName;
  /** Makes the deals repeatable. The hidden cards follow from it, so it is never sent out. */
  readonly seed: number | string | null;
  readonly firstBoard: AnnotatedBoard & ShortBoard;
  /** How many of the first board's calls were not made by these systems. Without it, all that the board came with. */
  readonly recordedCalls?: number;
  /** The game ends after so many boards. Without it, the score sheet ends the game, or nothing does. */
  readonly boardCount?: number;
  /** Every board of the game, when they were given rather than dealt. */
  readonly movement?: readonly SetBoard[];
  /** As they were when the game began. Without them, both sides play the built-in system. */
  readonly systems?: Readonly<Record<Side, NamedSystem>>;
  readonly practise?: PracticeTopic | undefined;
  /** The one part of each board that the person plays. */
  readonly drill?: Drill | undefined;
  /** It gives every board, and the person's seat on each. */
  readonly lesson?: GameLesson | undefined;
  /** The boards are those that a server deals to all its players on one day, and no move can be taken back. */
  readonly daily?: { readonly set: string; readonly day: string };
}

/**
 * A result from a table of robots, or from another player of a day's boards. These come in at their own pace, and do not
 * change the game's version.
 */
export interface RobotScore {
  readonly board: number;
  readonly table: number;
  readonly score_ns: number;
}

/** One entry of a game's log. Stored as JSON. */
export type Action = BoardAction | { readonly kind: 'deal'; readonly board: Board & ShortBoard };

export interface GameHeader {
  readonly id: string;
  readonly player: string;
  readonly settings: GameSettings;
}

/** What a game's settings and its log add up to. */
export interface Game extends GameHeader, BoardInPlay {
  /** How many actions the log holds. */
  readonly version: number;
  /** The boards before the current one, as far back as `heldSince`. */
  readonly earlier: readonly TableState[];
  /** Each finished board that Undo or Replay then took back, oldest first. */
  readonly resultsTakenBack: readonly TableState[];
  /** The version at which the first board that it holds began. Only an endless game is opened without its first boards. */
  readonly heldSince: number;
  /** As they stood when the game was last opened. */
  readonly robotScores: readonly RobotScore[];
}

export const newGame = (header: GameHeader): Game => ({
  ...header,
  ...startBoard(header.settings.firstBoard, header.settings.seat, 0),
  version: 0,
  earlier: [],
  resultsTakenBack: [],
  heldSince: 0,
  robotScores: [],
});

/** The game after an action that has been validated. */
export function afterAction(game: Game, action: Action): Game {
  const version = game.version + 1;
  if (action.kind !== 'deal') {
    const takesResultBack = (action.kind === 'undo' || action.kind === 'replay') && phaseOf(game.state) === 'finished';
    const resultsTakenBack = takesResultBack ? [...game.resultsTakenBack, game.state] : game.resultsTakenBack;
    const state = action.kind === 'move' ? withAnswer(game.settings, game.state, action.move) : game.state;
    return {
      ...game,
      ...afterBoardAction({ state, history: game.history }, action, version),
      resultsTakenBack,
      version,
    };
  }
  return {
    ...game,
    ...startBoard(action.board, seatOn(game.settings, action.board.board), version),
    version,
    earlier: [...game.earlier, game.state],
  };
}

/** The board with this number, as last played; the current board when none is named. */
export const boardOf = (game: Game, number?: number): TableState | undefined =>
  number === undefined || number === game.state.board
    ? game.state
    : game.earlier.findLast((board) => board.board === number);
