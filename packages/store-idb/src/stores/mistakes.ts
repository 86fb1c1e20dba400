import { CALL_MISTAKE, type Mistakes } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { startingWith } from '../schema.ts';
import { addMistake, hasGame } from './writes.ts';

export const idbMistakes = (db: Connection): Mistakes => ({
  add: (found) => db.write(['games', 'mistakes'], (each) => addMistake(each, found)),

  revise: (found) =>
    db.write(['games', 'mistakes'], async (each) => {
      if (!(await hasGame(each, found.mistake.game_id))) return;
      const list = each.objectStore('mistakes');
      const before = await list.get(found.mistake.mistake_id);
      if (before && before.coach_version < found.coach_version) await list.put({ ...before, ...found });
    }),

  listOf: (player, kind, limit) =>
    db.read(['mistakes'], async (each) => {
      const list = each.objectStore('mistakes');
      const all = await list.index('byTime').getAllKeys(startingWith(player));
      const ids = all.filter((id) => id.startsWith(CALL_MISTAKE) === (kind === 'calls')).reverse();
      const found = await Promise.all(ids.slice(0, limit).map((id) => list.get(id)));
      return { mistakes: found.map((stored) => stored?.mistake as never), total: ids.length };
    }),

  remove: (player, id) =>
    db.write(['mistakes'], async (each) => {
      const list = each.objectStore('mistakes');
      if ((await list.get(id))?.player !== player) return false;
      await list.delete(id);
      return true;
    }),
});
