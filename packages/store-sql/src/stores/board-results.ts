import type { BoardResults } from '@tenace/app/store';
import { addNew } from '../database/add-new.ts';
import { unlessGameIsGone } from '../database/foreign-keys.ts';
import type { Database } from '../database/schema.ts';
import { tableRow } from './rows.ts';

export const sqlBoardResults = (db: Database): BoardResults => ({
  async saveTable(gameId, board, table, record) {
    await unlessGameIsGone(addNew(db, 'other_tables', [tableRow(gameId, { board, table, record })]));
  },

  async tablesOf(gameId, board) {
    const rows = await db
      .selectFrom('other_tables')
      .select(['place', 'record'])
      .where('game_id', '=', gameId)
      .where('board', '=', board)
      .orderBy('place')
      .execute();
    return new Map(rows.map(({ place, record }) => [place, JSON.parse(record)]));
  },

  robotScores: (gameId) =>
    db
      .selectFrom('other_tables')
      .select(['board', 'place as table', 'score_ns'])
      .where('game_id', '=', gameId)
      .orderBy('board')
      .orderBy('place')
      .execute(),

  async savePar(game_id, board, par_ns) {
    await unlessGameIsGone(addNew(db, 'pars', [{ game_id, board, par_ns }]));
  },

  async parsOf(gameId, boards) {
    if (boards.length === 0) return new Map();
    const rows = await db
      .selectFrom('pars')
      .select(['board', 'par_ns'])
      .where('game_id', '=', gameId)
      .where('board', 'in', boards)
      .execute();
    return new Map(rows.map(({ board, par_ns }) => [board, par_ns]));
  },
});
