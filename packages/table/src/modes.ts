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
import type { TableState } from './board-history.ts';
import { dealBoard } from './dealer.ts';
import type { Game, GameSettings } from './game.ts';

export const boardsOf = ({ earlier, state }: Game): TableState[] => [...earlier, state];

export const finishedBoardsOf = (game: Game): readonly TableState[] =>
  phaseOf(game.state) === 'finished' ? boardsOf(game) : game.earlier;

/** Null unless the game is a rubber or a Chicago. */
export function sheetOf(game: Game): ScoreSheet | null {
  const { mode } = game.settings;
  return isSheetMode(mode) ? scoreSheet(mode, boardsOf(game)) : null;
}

export const systemSources = ({ systems }: GameSettings): BotRequest['systems'] =>
  systems && { NS: systems.NS.source, EW: systems.EW.source };

/** What is at stake on a board, and who plays which system: all who bid it, play it or explain it must be told the same. */
export function stakesOf(
  game: Game,
  board: TableState = game.state,
): Pick<BotRequest, 'scoring' | 'partScore' | 'systems'> {
  const { mode } = game.settings;
  const terms = { scoring: SCORING_OF_MODE[mode], systems: systemSources(game.settings) };
  if (!isSheetMode(mode)) return terms;
  const before = game.earlier.filter((each) => each.board < board.board);
  return { ...terms, partScore: partScoreOf(scoreSheet(mode, before)) };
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
