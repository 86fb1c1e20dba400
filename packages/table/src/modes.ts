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
  type SheetMode,
  scoreSheet,
  vulnerabilityOn,
} from '@tenace/domain';
import type { TableState } from './board-history.ts';
import { dealBoard } from './dealer.ts';
import type { Game, GameSettings } from './game.ts';
import { lessonBoard } from './lesson.ts';

export const boardsOf = ({ earlier, state }: Game): TableState[] => [...earlier, state];

export const finishedBoardsOf = (game: Game): readonly TableState[] =>
  phaseOf(game.state) === 'finished' ? boardsOf(game) : game.earlier;

/** A rubber may run to any length, and every move asks for its sheet. */
const partScores: WeakMap<TableState, BotRequest['partScore']> = new WeakMap();
const sheetsBefore: WeakMap<Game['earlier'], ScoreSheet> = new WeakMap();

function sheetBefore(mode: SheetMode, { earlier }: Game): ScoreSheet {
  const sheet = sheetsBefore.get(earlier) ?? scoreSheet(mode, earlier);
  sheetsBefore.set(earlier, sheet);
  return sheet;
}

function partScoreAt(mode: SheetMode, game: Game, board: TableState): BotRequest['partScore'] {
  if (board === game.state) return partScoreOf(sheetBefore(mode, game));
  const before = (): TableState[] => game.earlier.filter((each) => each.board < board.board);
  if (!partScores.has(board)) partScores.set(board, partScoreOf(scoreSheet(mode, before())));
  return partScores.get(board);
}

/** Null unless the game is a rubber or a Chicago. */
export function sheetOf(game: Game): ScoreSheet | null {
  const { mode } = game.settings;
  return isSheetMode(mode) ? scoreSheet(mode, [game.state], sheetBefore(mode, game)) : null;
}

export const systemSources = ({ systems }: GameSettings): BotRequest['systems'] =>
  systems && { NS: systems.NS.source, EW: systems.EW.source };

/** What is at stake on a board, and who plays which system: all who bid it, play it or explain it must be told the same. */
export function stakesOf(
  game: Game,
  board: TableState = game.state,
): Pick<BotRequest, 'scoring' | 'partScore' | 'systems'> {
  const { mode } = game.settings;
  const terms = {
    scoring: game.settings.lesson?.scoring ?? SCORING_OF_MODE[mode],
    systems: systemSources(game.settings),
  };
  return isSheetMode(mode) ? { ...terms, partScore: partScoreAt(mode, game, board) } : terms;
}

export const isGameOver = (game: Game): boolean =>
  phaseOf(game.state) === 'finished' && (sheetOf(game)?.over ?? game.earlier.length + 1 === game.settings.boardCount);

/** The board that comes after the one just finished. */
export function followingBoard(game: Game, random: Random): Board {
  const { mode, seed, movement } = game.settings;
  const number = game.state.board + 1;
  const given = lessonBoard(game.settings, number) ?? movement?.[game.earlier.length + 1]?.board;
  const board = given ?? dealBoard(number, seed, random);
  if (!isSheetMode(mode)) return board;
  const dealer = dealerAfter(mode, game.state);
  return { ...board, dealer, vul: vulnerabilityOn(mode, sheetOf(game) as ScoreSheet, dealer) };
}
