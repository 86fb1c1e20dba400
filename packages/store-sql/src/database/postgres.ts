import type { Unavailable } from '@tenace/app/store';
import { checkedPostgresUrl, postgresCauseOf } from '@tenace/node';
import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import type { Database } from './schema.ts';
import { type TroubleListener, unavailable } from './unavailable.ts';

/** How long a player waits on a silent database before being refused. */
const ANSWER_MS = 5000;
/** How long a frozen server may keep others from its games. */
const STUCK_TRANSACTION_MS = 10_000;
/** Set after connecting, because PgBouncer refuses them as parameters of the connection. */
const TIME_LIMITS = `SET statement_timeout = ${ANSWER_MS}; SET idle_in_transaction_session_timeout = ${STUCK_TRANSACTION_MS}`;
const OLDEST_VERSION = 14;

const DISK_FULL = '53100';
const DAMAGED = /^XX00[12]/;
/** Classes of SQLSTATE: connection, state of the transaction, login, no such database, deadlock, resources, shutdown, system. */
const OUT_OF_REACH = /^(08|25006|25P03|28|3D|40|53|55000|57|58)/;

export function clientSettings(url: string): pg.ClientConfig {
  return {
    connectionString: checkedPostgresUrl(url),
    fallback_application_name: 'tenace',
    connectionTimeoutMillis: ANSWER_MS,
    query_timeout: ANSWER_MS,
    keepAlive: true,
    types: {
      // Counts and sums are numbers, as SQLite gives them.
      getTypeParser: (type, format) =>
        type === pg.types.builtins.INT8 || type === pg.types.builtins.NUMERIC
          ? Number
          : pg.types.getTypeParser(type, format),
    },
  };
}

/** What is not PostgreSQL's own answer comes from the connection. */
function troubleOf(error: unknown): Unavailable | null {
  const code = error instanceof pg.DatabaseError ? (error.code ?? '') : null;
  if (DAMAGED.test(code ?? '')) return unavailable('database-damaged', postgresCauseOf(error));
  if (code !== null && !OUT_OF_REACH.test(code)) return null;
  return unavailable(code === DISK_FULL ? 'disk-full' : 'database-away', postgresCauseOf(error));
}

/** PostgreSQL's text cannot hold U+0000, and would fail the whole query. */
const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

export interface PostgresOptions {
  /** For work that may rightly take minutes, such as a migration or a backup. */
  readonly patient?: boolean;
  readonly onTrouble?: TroubleListener | undefined;
}

/** Writes nothing by itself. */
export function connectPostgres(url: string, { patient = false, onTrouble }: PostgresOptions = {}): Database {
  const pool = new pg.Pool({
    ...clientSettings(url),
    ...(patient ? { query_timeout: undefined } : { onConnect: (client: pg.ClientBase) => client.query(TIME_LIMITS) }),
  });
  // A lost connection also fails its next query, which is where it is reported.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  function fail(error: unknown): never {
    const trouble = troubleOf(error);
    if (trouble) onTrouble?.(trouble);
    throw trouble ?? error;
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await (async () => pool.connect())().catch(fail);
    let broken: Unavailable | null = null;
    async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
      // A rollback would only wait out a second timeout. Dropping the connection does as well.
      if (broken) throw broken;
      return client.query(text, parameters.map(storable)).catch((error: unknown) => {
        broken = troubleOf(error);
        return fail(error);
      });
    }
    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: (discard?: boolean | Error) => client.release(broken ?? discard),
    };
  }

  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

/** Throws a clause if this PostgreSQL cannot keep our games. */
export async function checkPostgres(db: Database): Promise<void> {
  const { rows } = await sql<{ version: number; encoding: string }>`
    select current_setting('server_version_num')::integer / 10000 as version,
      current_setting('server_encoding') as encoding`.execute(db);
  for (const { version, encoding } of rows) {
    if (version < OLDEST_VERSION) throw new Error(`it is version ${version}, and ${OLDEST_VERSION} or later is needed`);
    // SQL_ASCII stores bytes as they come.
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, not UTF8`);
  }
}
