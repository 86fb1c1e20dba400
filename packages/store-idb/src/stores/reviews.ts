import type { ReviewParts } from '@tenace/app/store';
import type { Connection } from '../connection.ts';
import { hasGame } from './writes.ts';

export const idbReviews = (db: Connection): ReviewParts => ({
  save: (game, part) =>
    db.write(['games', 'reviews'], async (each) => {
      if (!(await hasGame(each, game))) return;
      const reviews = each.objectStore('reviews');
      const before = await reviews.get(part.id);
      if (!before || before.coach_version < part.coach_version) await reviews.put({ ...part, game });
    }),

  async find(ids) {
    const rows = await db.read(['reviews'], (each) =>
      Promise.all(ids.map((id) => each.objectStore('reviews').get(id))),
    );
    return new Map(rows.filter((row) => row !== undefined).map(({ game: _game, ...part }) => [part.id, part]));
  },
});
