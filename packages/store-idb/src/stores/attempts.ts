import type { Attempts } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith } from '../schema.ts';
import { addAttempt } from './writes.ts';

export const idbAttempts = (db: Connection): Attempts => ({
  add: (player, attempts) =>
    db.write(['attempts'], async (each) => {
      // Their requests go together, so of two with one key only the first may be among them.
      const firsts = new Map(attempts.toReversed().map((attempt) => [`${attempt.day} ${attempt.item}`, attempt]));
      const added = await Promise.all([...firsts.values()].map((attempt) => addAttempt(each, player, attempt)));
      return added.filter(Boolean).length;
    }),

  async of(player, day) {
    const keys = day === undefined ? startingWith(player) : startingWith(player, day);
    const rows = await db.read(['attempts'], (each) => each.objectStore('attempts').getAll(keys));
    return rows.map(({ player: _player, ...attempt }) => attempt);
  },
});
