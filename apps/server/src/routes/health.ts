import { type App, Refused } from '@tenace/http';
import type { Log } from '@tenace/table';
import type { Database } from '../store/schema.ts';

export const HEALTH = '/health';

/** A database that has gone from the network does not refuse: it says nothing. */
const PATIENCE_MS = 2000;

/** Asks whether the database answers. Callers share one question, so they cannot pile up on a silent database. */
export function databaseProbe(db: Database, log: Log): () => Promise<boolean> {
  let asking: Promise<boolean> | undefined;
  let wasUp = true;

  async function ask(): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No answer in ${PATIENCE_MS} ms`)), PATIENCE_MS);
    });
    try {
      await Promise.race([db.selectFrom('players').select('id').limit(1).execute(), silence]);
      if (!wasUp) log.info({}, 'The database answers again');
      wasUp = true;
    } catch (error) {
      if (wasUp) log.error({ cause: String(error) }, 'The database does not answer');
      wasUp = false;
    }
    clearTimeout(timer);
    return wasUp;
  }

  return () => {
    asking ??= ask().finally(() => {
      asking = undefined;
    });
    return asking;
  };
}

export function healthRoutes(app: App, isDatabaseUp: () => Promise<boolean>): void {
  app.get(HEALTH, { schema: { summary: 'Whether this server can serve games' } }, async (_, reply) => {
    reply.header('cache-control', 'no-store');
    if (await isDatabaseUp()) return { status: 'ok' };
    throw new Refused(503, 'no-database', 'The database does not answer.', 1);
  });
}
