import type { Attempt, GameResult, PastBoard, PastGame } from '@tenace/api';
import {
  bySide,
  entriesOf,
  isDuplicateMode,
  isSheetMode,
  MOST_BOARDS,
  pointsOf,
  recordOf,
  type SheetMode,
  scoreSheet,
} from '@tenace/domain';
import {
  firstAttemptAt,
  type Game,
  standingOn,
  type TableState,
  withFirstResults,
  withLastResults,
} from '@tenace/table';
import { boardsPlayed, gamesPlayed } from '../games/own-play.ts';
import { scoresOf } from '../games/scores.ts';
import type { Context, Handler } from '../services.ts';

const GAMES_TO_A_PAGE = 20;

function sheetScoreOf({ earlier }: Game, mode: SheetMode, board: TableState): number {
  const sheet = scoreSheet(mode, [...earlier.filter((each) => each.board < board.board), board]);
  const { NS, EW } = pointsOf(entriesOf(sheet).filter((entry) => entry.board === board.board));
  return NS - EW;
}

function attemptOf(game: Game, board: TableState): Attempt {
  const { mode } = game.settings;
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  return {
    contract,
    declarer,
    tricks,
    score_ns: score_ns as number,
    sheet_ns: isSheetMode(mode) ? sheetScoreOf(game, mode, board) : null,
    assisted: board.assisted,
    standing: isDuplicateMode(mode) ? standingOn(game, mode, board) : null,
  };
}

function pastBoard(game: Game, board: TableState, par_ns: number | null): PastBoard {
  const first = firstAttemptAt(game, board.board) ?? board;
  return {
    board: board.board,
    ...attemptOf(game, board),
    par_ns,
    first: first === board ? null : attemptOf(game, first),
  };
}

function gameResultOf(game: Game): GameResult {
  const { game_over, sheet, running_score } = scoresOf(game);
  return {
    game_over,
    running_score,
    total: sheet && bySide((side) => sheet.total[side] + sheet.unfinished_bonus[side]),
  };
}

/** Also sets going whatever is missing. */
async function lookBack(
  { store, background }: Context,
  now: Game,
  started_at: string,
): Promise<{ past: PastGame; waiting: boolean }> {
  const game = withLastResults(now);
  const boards = boardsPlayed(game).slice(-MOST_BOARDS);
  const numbers = boards.map(({ board }) => board);
  const pars = await store.results.parsOf(game.id, numbers);
  const unsolved = boards.filter(({ board }) => !pars.has(board));
  for (const board of unsolved) background.findPar(game, board);
  const result = gameResultOf(game);
  const first = gameResultOf(withFirstResults(game));
  const tablesToCome = result.running_score?.waiting ?? 0;
  if (tablesToCome > 0) background.playOtherTables(game);
  const past = {
    game_id: game.id,
    name: game.settings.name ?? game.settings.firstBoard.notes?.event ?? null,
    mode: game.settings.mode,
    user_position: game.settings.seat,
    started_at,
    ...result,
    first: JSON.stringify(first) === JSON.stringify(result) ? null : first,
    replaying: game !== now,
    boards: boards.map((board) => pastBoard(game, board, pars.get(board.board) ?? null)),
  };
  return { past, waiting: unsolved.length + tablesToCome > 0 };
}

export const history: Handler<'history'> = async (context, { skip = 0, game_id }) => {
  const player = await context.caller.player();
  const played = new Set((await gamesPlayed(context)).map((game) => game.game_id));
  const starts = (player ? await context.store.games.startedBy(player) : [])
    .filter(({ id }) => played.has(id) && id === (game_id ?? id))
    .slice(skip);
  const page = [];
  for (const { id, created_at } of starts.slice(0, GAMES_TO_A_PAGE)) {
    const game = await context.tables.open(id);
    if (game) page.push(await lookBack(context, game, created_at));
  }
  return {
    games: page.map(({ past }) => past),
    more: starts.length > GAMES_TO_A_PAGE,
    waiting: page.some(({ waiting }) => waiting),
  };
};
