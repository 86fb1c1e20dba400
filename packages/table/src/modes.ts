import {
  type Board,
  type BotRequest,
  dealerAfter,
  isSheetMode,
  partScoreOf,
  phaseOf,
  type Random,
  SCORING_OF_MODE,
  type ScoreSheet,
  scoreSheet,
  vulnerabilityOn,
} from '@tenace/domain';
import { dealBoard } from './dealer.ts';
import type { Game } from './game.ts';
import type { TableState } from './sitting.ts';

export const boardsOf = ({ earlier, state }: Game): TableState[] => [...earlier, state];

export const finishedBoardsOf = (game: Game): readonly TableState[] =>
  phaseOf(game.state) === 'finished' ? boardsOf(game) : game.earlier;

/** Null unless the game is a rubber or a Chicago. */
export function sheetOf(game: Game): ScoreSheet | null {
  const { mode } = game.settings;
  return isSheetMode(mode) ? scoreSheet(mode, boardsOf(game)) : null;
}

/** What is at stake on a board: all who bid it, play it or explain it must be told the same. */
export function stakesOf(game: Game, board: TableState = game.state): Pick<BotRequest, 'scoring' | 'partScore'> {
  const { mode } = game.settings;
  const scoring = SCORING_OF_MODE[mode];
  if (!isSheetMode(mode)) return { scoring };
  const before = game.earlier.filter((each) => each.board < board.board);
  return { scoring, partScore: partScoreOf(scoreSheet(mode, before)) };
}

export const isGameOver = (game: Game): boolean =>
  phaseOf(game.state) === 'finished' && (sheetOf(game)?.over ?? game.earlier.length + 1 === game.settings.boardCount);

/** The board that comes after the one just finished. */
export function followingBoard(game: Game, random: Random): Board {
  const { mode, seed, movement } = game.settings;
  const board = movement?.[game.earlier.length + 1]?.board ?? dealBoard(game.state.board + 1, seed, random);
  if (!isSheetMode(mode)) return board;
  const dealer = dealerAfter(mode, game.state);
  return { ...board, dealer, vul: vulnerabilityOn(mode, scoreSheet(mode, boardsOf(game)), dealer) };
}
