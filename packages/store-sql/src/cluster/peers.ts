import pg from 'pg';
import { batched } from '../database/batcher.ts';
import { clientSettings } from '../database/postgres.ts';

/** The other servers on the same database. */
export interface Peers {
  /** Tells them that a game has changed. The word may be lost. */
  announce(gameId: string): void;
  /** The names of those that are alive. Asking also shows them that we are, so it must be done every few seconds. */
  alive(): Promise<Set<string>>;
  close(): Promise<void>;
}

export interface PeerEvents {
  changed(gameId: string): void;
  /** We were out of touch, and anything may have happened. */
  reconnected(): void;
}

/** For SQLite, which serves one machine. */
export const NO_PEERS: Peers = { announce: () => {}, alive: async () => new Set(), close: async () => {} };

const CHANNEL = 'tenace_games';
const SESSION_PREFIX = 'tenace server ';
/** PostgreSQL ends the session of a server that is silent this long: one that is frozen, or cut off. */
const SILENCE = '15s';

/** A server is alive while it has a session under its name, on which it listens. So no two clocks need agree. */
export class PostgresPeers implements Peers {
  readonly #url: string;
  readonly #name: string;
  readonly #events: PeerEvents;
  #session: pg.Client | null = null;
  #wasConnected: boolean = false;
  #lastQuery: Promise<unknown> = Promise.resolve();

  // A batch of 200 ids fits the 8,000 bytes of a notification.
  readonly #announceSoon: (id: string) => Promise<unknown> = batched(async (ids: readonly string[]) => {
    await this.#query('select pg_notify($1, $2)', [CHANNEL, [this.#name, ...new Set(ids)].join(' ')]);
    return [];
  });

  constructor(url: string, name: string, events: PeerEvents) {
    this.#url = url;
    this.#name = name;
    this.#events = events;
  }

  announce(gameId: string): void {
    this.#announceSoon(gameId).catch(() => {});
  }

  async alive(): Promise<Set<string>> {
    if (!this.#session) await this.#connect();
    const { rows } = await this.#query(
      'select application_name from pg_stat_activity where datname = current_database() and application_name ^@ $1',
      [SESSION_PREFIX],
    );
    return new Set(rows.map((row) => row.application_name.slice(SESSION_PREFIX.length)));
  }

  async close(): Promise<void> {
    if (this.#session) this.#drop(this.#session);
  }

  async #connect(): Promise<void> {
    const session = new pg.Client(clientSettings(this.#url));
    session.on('error', () => this.#drop(session));
    session.on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(' ');
      if (sender !== this.#name) for (const id of ids) this.#events.changed(id);
    });
    try {
      await session.connect();
      const name = session.escapeLiteral(SESSION_PREFIX + this.#name);
      await session.query(`set idle_session_timeout = '${SILENCE}'; set application_name = ${name}; listen ${CHANNEL}`);
    } catch (error) {
      this.#drop(session);
      throw error;
    }
    this.#session = session;
    if (this.#wasConnected) this.#events.reconnected();
    this.#wasConnected = true;
  }

  /** A session takes one query at a time. */
  #query(text: string, values: string[]): Promise<pg.QueryResult> {
    const result = this.#lastQuery.then(async () => {
      const session = this.#session;
      if (!session) throw new Error('the connection is lost');
      return session.query(text, values).catch((error: unknown) => {
        this.#drop(session);
        throw error;
      });
    });
    this.#lastQuery = result.catch(() => {});
    return result;
  }

  #drop(session: pg.Client): void {
    if (this.#session === session) this.#session = null;
    session.end().catch(() => {});
  }
}
