// Undo and Replay let a board be finished more than once. These give a game as it stood at one attempt or another.
import { isSheetMode, phaseOf } from '@tenace/domain';
import type { TableState } from './board-history.ts';
import type { Game } from './game.ts';
import { isGameOver } from './modes.ts';

const firstAttempts: WeakMap<Game['resultsTakenBack'], ReadonlyMap<number, TableState>> = new WeakMap();

/** The board as it was first finished, if that result was taken back. */
export function firstAttemptAt({ resultsTakenBack: results }: Game, number: number): TableState | undefined {
  const byNumber = firstAttempts.get(results) ?? new Map(results.toReversed().map((state) => [state.board, state]));
  firstAttempts.set(results, byNumber);
  return byNumber.get(number);
}

/** While a board is being played again, the game as it stood when that board was last finished. */
export function withLastResults(game: Game): Game {
  const last = game.resultsTakenBack.at(-1);
  return last?.board === game.state.board && phaseOf(game.state) !== 'finished' ? { ...game, state: last } : game;
}

/**
 * The game on each board's first result. On a score sheet the next board's vulnerability follows from the attempt that
 * the person went on from, so there it is the game as it first ended, if it has.
 */
export function withFirstResults(game: Game): Game {
  const first = (board: TableState): TableState => firstAttemptAt(game, board.board) ?? board;
  if (!isSheetMode(game.settings.mode)) return { ...game, earlier: game.earlier.map(first), state: first(game.state) };
  const at = (state: TableState): Game => ({
    ...game,
    earlier: game.earlier.filter(({ board }) => board < state.board),
    state,
  });
  const ending = game.resultsTakenBack.find((state) => isGameOver(at(state)));
  return ending ? at(ending) : isGameOver(game) ? game : at(first(game.state));
}
