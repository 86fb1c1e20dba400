import type { Attempts } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith } from '../schema.ts';
import { addAttempt } from './writes.ts';

export const idbAttempts = (db: Connection): Attempts => ({
  add: (player, attempts) =>
    db.write(['attempts'], async (each) => {
      let added = 0;
      for (const attempt of attempts) added += Number(await addAttempt(each, player, attempt));
      return added;
    }),

  async of(player, day) {
    const keys = day === undefined ? startingWith(player) : startingWith(player, day);
    const rows = await db.read(['attempts'], (each) => each.objectStore('attempts').getAll(keys));
    return rows.map(({ player: _player, ...attempt }) => attempt);
  },
});
