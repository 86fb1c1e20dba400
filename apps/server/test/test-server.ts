import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STRATEGY_NAMES } from '@tenace/domain';
import { ThreadPool } from '@tenace/node';
import { pino } from 'pino';
import { firstLegal } from '../../../packages/table/test/helpers.ts';
import { freshDatabase } from '../../../test/postgres/index.ts';
import { startServer } from '../src/index.ts';

/** Each hand is one suit: North spades, East hearts, South diamonds, West clubs. */
export const ONE_SUIT_EACH = 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';

export const MIXED_DEAL = 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765';

/**
 * A server on a free port, with a database of its own and one strategy for every level. Background work never ends.
 * The database is PostgreSQL when TEST_DATABASE says so, unless the test names another.
 */
export async function testServer(strategy = firstLegal, options = {}) {
  const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
  const onPostgres = process.env.TEST_DATABASE === 'postgres' && !options.dataFolder && !options.databaseUrl;
  const strategies = Object.fromEntries(STRATEGY_NAMES.map((name) => [name, strategy]));
  const pool = new ThreadPool({ threads: 1 });
  const log = pino({ level: 'silent' });
  const { pool: table = pool, reviews: review = pool, background = { run: () => new Promise(() => {}) } } = options;
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    dataFolder,
    databaseUrl: onPostgres ? await freshDatabase() : undefined,
    runners: { table, review, background },
    log,
    robots: { strategies, fallback: null },
    ...options,
  });
  return {
    url: server.url,
    async close() {
      await server.close();
      await pool.close();
      rmSync(dataFolder, { recursive: true });
    },
  };
}
