import type { BoardResults } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith } from '../schema.ts';
import { addNew, hasGame } from './writes.ts';

export const idbBoardResults = (db: Connection): BoardResults => ({
  async saveTable(game, board, table, record) {
    await db.write(['games', 'tables'], async (each) => {
      if (await hasGame(each, game)) await addNew(each, 'tables', [game, board, table], { game, board, table, record });
    });
  },

  async tablesOf(game, board) {
    const rows = await db.read(['tables'], (each) => each.objectStore('tables').getAll(startingWith(game, board)));
    return new Map(rows.map(({ table, record }) => [table, record]));
  },

  async robotScores(game) {
    const rows = await db.read(['tables'], (each) => each.objectStore('tables').getAll(startingWith(game)));
    return rows.map(({ board, table, record }) => ({ board, table, score_ns: record.score_ns }));
  },

  async savePar(game, board, par) {
    await db.write(['games', 'pars'], async (each) => {
      if (await hasGame(each, game)) await addNew(each, 'pars', [game, board], { game, board, par });
    });
  },

  async parsOf(game, boards) {
    const rows = await db.read(['pars'], (each) => each.objectStore('pars').getAll(startingWith(game)));
    return new Map(rows.filter(({ board }) => boards.includes(board)).map(({ board, par }) => [board, par]));
  },
});
