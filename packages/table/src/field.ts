import {
  type Board,
  type Comparison,
  compare,
  type DuplicateMode,
  isDuplicateMode,
  ROBOT_TABLES,
  resultOf,
  sideOf,
  type TableRecord,
  totalOf,
} from '@tenace/domain';
import type { Game } from './game.ts';
import { finishedBoardsOf } from './modes.ts';

export interface Standing extends Comparison {
  /** How many results from other tables are still to come. */
  readonly waiting: number;
}

export interface RunningScore extends Standing {
  readonly boards: number;
  readonly last_board: number | null;
}

/** The results that came with a board. When there are none, robots are its field. */
export const givenField = ({ settings }: Game, board: number): readonly TableRecord[] =>
  settings.movement?.find((set) => set.board.board === board)?.field ?? [];

/** The robots' tables that have yet to finish a board, numbered from 0. */
export function tablesAwaited(game: Game, board: number): number[] {
  const { mode } = game.settings;
  if (!isDuplicateMode(mode) || givenField(game, board).length > 0) return [];
  const done = game.robotScores.filter((score) => score.board === board).map((score) => score.table);
  return [...Array(ROBOT_TABLES[mode]).keys()].filter((table) => !done.includes(table));
}

/** How the person's side stands on a finished board. */
export function standingOn(game: Game, mode: DuplicateMode, board: Board): Standing {
  const field = [...givenField(game, board.board), ...game.robotScores.filter((each) => each.board === board.board)];
  const others = field.map((table) => table.score_ns);
  return {
    ...compare(mode, sideOf(game.settings.seat), resultOf(board)?.scoreNS ?? 0, others),
    waiting: tablesAwaited(game, board.board).length,
  };
}

/** Over the finished boards alone, since other tables' results tell of the cards. Null unless the game is duplicate. */
export function runningScoreOf(game: Game): RunningScore | null {
  const { mode } = game.settings;
  if (!isDuplicateMode(mode)) return null;
  const finished = finishedBoardsOf(game);
  const standings = finished.map((board) => standingOn(game, mode, board));
  const waiting = standings.reduce((count, standing) => count + standing.waiting, 0);
  return { ...totalOf(standings), waiting, boards: finished.length, last_board: finished.at(-1)?.board ?? null };
}
