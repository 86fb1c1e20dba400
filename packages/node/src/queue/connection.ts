import { WORK_KINDS } from '@tenace/tasks';
import { DEFAULT_SCHEMA, runMigrations } from 'bullmq';
import pg from 'pg';
import { checkedPostgresUrl } from '../postgres-url.ts';

/** Each queue keeps one connection to listen on; these are for everything else. */
const WORKING_CONNECTIONS = 3;

const CONNECT_MS = 5000;

/** The queue's own connections. Makes its schema when that is missing. */
export async function connectQueue(databaseUrl: string): Promise<pg.Pool> {
  const pool = new pg.Pool({
    connectionString: checkedPostgresUrl(databaseUrl),
    max: WORK_KINDS.length + WORKING_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    onConnect: (client) => client.query(`SET search_path TO ${DEFAULT_SCHEMA}`),
  });
  // A lost connection fails the query that was using it; unheard, it would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  try {
    const client = await pool.connect();
    await runMigrations(client).finally(() => client.release());
    return pool;
  } catch (error) {
    await pool.end();
    throw error;
  }
}

/** Machines' clocks differ, so a card's deadline is passed on by the database's. */
export async function clockLeadOver(pool: pg.Pool): Promise<number> {
  const client = await pool.connect();
  try {
    const asked = Date.now();
    const { rows } = await client.query<{ now: Date }>('SELECT clock_timestamp() AS now');
    return (asked + Date.now()) / 2 - Number(rows[0]?.now);
  } finally {
    client.release();
  }
}
