import type { GameAddition, Transfers } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith, type Transaction } from '../schema.ts';
import { addMistake, addNew, extendLog, hasGame, LOG_STORES, startLog } from './writes.ts';

async function add(each: Transaction<'readwrite'>, addition: GameAddition): Promise<boolean> {
  const { log, tables, pars, reviews, mistakes } = addition;
  const game = addition.game.id;
  if (log && !(await (log.since === null ? startLog(each, addition.game, log) : extendLog(each, game, log))))
    return false;
  if (!(await hasGame(each, game))) return false;
  for (const row of tables) await addNew(each, 'tables', [game, row.board, row.table], { ...row, game });
  for (const row of pars) await addNew(each, 'pars', [game, row.board], { ...row, game });
  for (const row of reviews) await addNew(each, 'reviews', row.id, { ...row, game });
  for (const found of mistakes) await addMistake(each, found);
  return true;
}

const withoutGame = <Row>({ game: _game, ...row }: Row & { game: string }): Omit<Row & { game: string }, 'game'> => row;

export const idbTransfers = (db: Connection, announce: (gameId: string) => void): Transfers => ({
  extrasOf: (id) =>
    db.read(['tables', 'pars', 'mistakes'], async (each) => ({
      tables: (await each.objectStore('tables').getAll(startingWith(id))).map(withoutGame),
      pars: (await each.objectStore('pars').getAll(startingWith(id))).map(withoutGame),
      mistakes: (await each.objectStore('mistakes').index('byGame').getAll(id)).map(
        ({ player: _player, ...found }) => found,
      ),
    })),

  reviewsOf: async (id) =>
    (await db.read(['reviews'], (each) => each.objectStore('reviews').index('byGame').getAll(id))).map(withoutGame),

  async add(addition) {
    const added = await db.write([...LOG_STORES, 'tables', 'pars', 'reviews', 'mistakes'], (each) =>
      add(each, addition),
    );
    if (added && addition.log) announce(addition.game.id);
    return added;
  },
});
