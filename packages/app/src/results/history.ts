import type { Attempt, CheckedInputOf, GameResult, PastBoard, PastGame } from '@tenace/api';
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
import { boardsPlayed, isOwnPlay } from '../games/own-play.ts';
import { scoresOf } from '../games/scores.ts';
import type { GameStart } from '../ports/store.ts';
import type { Context, Handler } from '../services.ts';
import { type Page, pageOf } from '../shared/page-of.ts';
import { type Pause, pauses } from '../shared/pauses.ts';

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
  pause: Pause,
): Promise<{ past: PastGame; waiting: boolean }> {
  const game = withLastResults(now);
  const boards = boardsPlayed(game).slice(-MOST_BOARDS);
  const numbers = boards.map(({ board }) => board);
  const pars = await store.results.parsOf(game.id, numbers);
  const unsolved = boards.filter(({ board }) => !pars.has(board));
  for (const board of unsolved) background.findPar(game, board);
  const result = gameResultOf(game);
  await pause();
  const first = gameResultOf(withFirstResults(game));
  const tablesToCome = result.running_score?.waiting ?? 0;
  if (tablesToCome > 0) background.playOtherTables(game);
  const pastBoards: PastBoard[] = [];
  for (const board of boards) {
    await pause();
    pastBoards.push(pastBoard(game, board, pars.get(board.board) ?? null));
  }
  const past = {
    game_id: game.id,
    name: game.settings.name ?? game.settings.firstBoard.notes?.event ?? null,
    mode: game.settings.mode,
    ...(game.settings.daily && { day: game.settings.daily.day }),
    ...(game.settings.drill && { drill: game.settings.drill }),
    user_position: game.settings.seat,
    started_at,
    ...result,
    first: JSON.stringify(first) === JSON.stringify(result) ? null : first,
    replaying: game !== now,
    boards: pastBoards,
  };
  return { past, waiting: unsolved.length + tablesToCome > 0 };
}

async function startsOf(
  { caller, store }: Context,
  { skip, game_id }: CheckedInputOf<'history'>,
): Promise<Page<GameStart>> {
  const player = await caller.player();
  if (!player) return { items: [], more: false };
  const where = ({ id, summary }: GameStart): boolean => id === (game_id ?? id) && isOwnPlay(summary);
  return pageOf(store.games.startedBy(player), { skip, limit: GAMES_TO_A_PAGE, where });
}

export const history: Handler<'history'> = async (context, input) => {
  const { tables } = context;
  const { items, more } = await startsOf(context, input);
  const [page, pause] = [[] as { past: PastGame; waiting: boolean }[], pauses()];
  for (const { id, created_at } of items) {
    const game = await tables.open(id);
    if (!game) continue;
    const lacking = MOST_BOARDS - game.earlier.length;
    const longer = lacking > 0 ? await tables.reachBack(game, (_, count) => count === lacking) : game;
    page.push(await lookBack(context, longer, created_at, pause));
  }
  return { games: page.map(({ past }) => past), more, waiting: page.some(({ waiting }) => waiting) };
};
