import type { Mistake } from '@tenace/api';
import type { Mistakes } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith } from '../schema.ts';
import { addMistake } from './writes.ts';

export const idbMistakes = (db: Connection): Mistakes => ({
  add: (found) => db.write(['games', 'mistakes'], (each) => addMistake(each, found)),

  revise: (found) =>
    db.write(['mistakes'], async (each) => {
      const list = each.objectStore('mistakes');
      const before = await list.get(found.mistake.mistake_id);
      if (before && before.coach_version < found.coach_version) await list.put({ ...before, ...found });
    }),

  listOf: (player, limit) =>
    db.read(['mistakes'], async (each) => {
      const byTime = each.objectStore('mistakes').index('byTime');
      const mistakes: Mistake[] = [];
      let cursor = await byTime.openCursor(startingWith(player), 'prev');
      for (; cursor && mistakes.length < limit; cursor = await cursor.continue()) mistakes.push(cursor.value.mistake);
      return { mistakes, total: await byTime.count(startingWith(player)) };
    }),

  remove: (player, id) =>
    db.write(['mistakes'], async (each) => {
      const list = each.objectStore('mistakes');
      if ((await list.get(id))?.player !== player) return false;
      await list.delete(id);
      return true;
    }),
});
