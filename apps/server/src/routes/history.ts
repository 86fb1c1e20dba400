import { historyQuery, historySchema, type PastBoard, type PastGame } from '@tenace/api';
import { bySide, isDuplicateMode, MOST_BOARDS, recordOf } from '@tenace/domain';
import { type App, replies } from '@tenace/http';
import { finishedBoardsOf, type Game, standingOn, type TableState } from '@tenace/table';
import { playerOf } from '../identity.ts';
import { scoresOf } from '../scores.ts';
import type { Services } from '../services.ts';

const GAMES_TO_A_PAGE = 20;

function pastBoard(game: Game, board: TableState, par_ns: number | null): PastBoard {
  const { mode } = game.settings;
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  return {
    board: board.board,
    contract,
    declarer,
    tricks,
    score_ns: score_ns as number,
    par_ns,
    assisted: board.assisted,
    standing: isDuplicateMode(mode) ? standingOn(game, mode, board) : null,
  };
}

export function historyRoutes(app: App, services: Services): void {
  const { tables, games, findings, backRoom } = services;

  /** Also sets going whatever is missing. */
  async function lookBack(game: Game, started_at: string): Promise<{ past: PastGame; waiting: boolean }> {
    const boards = finishedBoardsOf(game).slice(-MOST_BOARDS);
    const numbers = boards.map(({ board }) => board);
    const pars = await findings.parsOf(game.id, numbers);
    const unsolved = boards.filter(({ board }) => !pars.has(board));
    for (const board of unsolved) backRoom.findPar(game, board);
    const { game_over, sheet, running_score } = scoresOf(game);
    const tablesToCome = running_score?.waiting ?? 0;
    if (tablesToCome > 0) backRoom.playOtherTables(game);
    const past = {
      game_id: game.id,
      mode: game.settings.mode,
      user_position: game.settings.seat,
      started_at,
      game_over,
      running_score,
      total: sheet && bySide((side) => sheet.total[side] + sheet.unfinished_bonus[side]),
      boards: boards.map((board) => pastBoard(game, board, pars.get(board.board) ?? null)),
    };
    return { past, waiting: unsolved.length + tablesToCome > 0 };
  }

  app.get(
    '/api/history',
    {
      schema: {
        summary: 'Past games, with results and par',
        querystring: historyQuery,
        response: replies(historySchema),
      },
    },
    async (request) => {
      const player = await playerOf(services, request);
      const rows = player ? await games.startedBy(player, request.query.skip ?? 0, GAMES_TO_A_PAGE + 1) : [];
      const page = [];
      for (const { id, created_at } of rows.slice(0, GAMES_TO_A_PAGE)) {
        const game = await tables.open(id);
        if (game) page.push(await lookBack(game, created_at));
      }
      return {
        games: page.map(({ past }) => past),
        more: rows.length > GAMES_TO_A_PAGE,
        waiting: page.some(({ waiting }) => waiting),
      };
    },
  );
}
