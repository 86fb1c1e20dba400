import { Refused } from '@tenace/api';
import type { App } from '@tenace/http';
import type { Database } from '@tenace/store-sql';
import { addRoute } from '../http/routes.ts';

/** A database that has gone from the network does not refuse: it says nothing. */
const PATIENCE_MS = 2000;

/** Asks whether the database answers. Callers share one question, so they cannot pile up on a silent database. */
export function databaseProbe(db: Database): () => Promise<boolean> {
  let asking: Promise<boolean> | undefined;
  return () => {
    asking ??= db
      .selectFrom('players')
      .select('id')
      .limit(1)
      .execute()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        asking = undefined;
      });
    return new Promise((resolve) => {
      const silence = setTimeout(() => resolve(false), PATIENCE_MS);
      asking?.then(resolve).finally(() => clearTimeout(silence));
    });
  };
}

export function healthRoutes(app: App, isDatabaseUp: () => Promise<boolean>, isDamaged?: () => boolean): void {
  addRoute(app, 'health', async (_input, _request, reply) => {
    reply.header('cache-control', 'no-store');
    const isUp = await isDatabaseUp();
    if (isDamaged?.())
      throw new Refused('database-damaged', 'The database is damaged. Bring back a backup with tenace restore.');
    if (isUp) return { status: 'ok' };
    throw new Refused('database-away', 'The database does not answer.', { retryAfter: 1 });
  });
}
