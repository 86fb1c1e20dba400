import type { Attempt, GameResult, PastBoard, PastGame } from '@tenace/api';
import { bySide, isDuplicateMode, MOST_BOARDS, recordOf } from '@tenace/domain';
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

function attemptOf(game: Game, board: TableState): Attempt {
  const { mode } = game.settings;
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  return {
    contract,
    declarer,
    tricks,
    score_ns: score_ns as number,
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

export const history: Handler<'history'> = async (context, { skip = 0 }) => {
  const player = await context.caller.player();
  const played = new Set((await gamesPlayed(context)).map(({ game_id }) => game_id));
  const starts = (player ? await context.store.games.startedBy(player) : [])
    .filter(({ id }) => played.has(id))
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
