import type { Application } from '@tenace/app';
import { Unavailable } from '@tenace/app/store';
import { postgresCauseOf } from '@tenace/node';
import { NO_PEERS, type OwningServers, type Peers, PostgresPeers, type SqlJobLeases } from '@tenace/store-sql';

export interface FailoverOptions {
  /** This server's, for as long as it runs. */
  readonly name: string;
  readonly databaseUrl?: string | undefined;
  /** The pause between rounds. */
  readonly roundMs?: number | undefined;
  readonly application: Application;
  readonly owners: OwningServers;
  readonly leases: SqlJobLeases;
}

const ROUND_MS = 2000;
/** During an outage, and just after, rounds come this much faster. */
const HURRY = 4;

/**
 * The server that last changed a game owns it, and moves its robots. Each round takes over what
 * a dead server left, and tells listeners of any change whose announcement was lost.
 */
export class Failover {
  readonly #options: FailoverOptions;
  readonly #peers: Peers;
  #round: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #failing: boolean = false;
  #justBack: boolean = false;
  #stopped: boolean = false;

  constructor(options: FailoverOptions) {
    const { databaseUrl, name } = options;
    const { tables } = options.application;
    this.#options = options;
    this.#peers =
      databaseUrl === undefined
        ? NO_PEERS
        : new PostgresPeers(databaseUrl, name, {
            // If this fails, a round will catch up.
            changed: (id) => void tables.refresh(id).catch(() => {}),
            reconnected: () => {
              this.#justBack = true;
              // What has come back may be a standby, or a backup.
              tables.forget();
            },
          });
    tables.onChange((game) => this.#peers.announce(game.id));
  }

  /** Resolves after the first round. */
  start(): Promise<void> {
    this.#round = this.#tryRound().then(() => {
      const { roundMs = ROUND_MS } = this.#options;
      const pause = this.#failing || this.#justBack ? roundMs / HURRY : roundMs;
      if (!this.#stopped) this.#timer = setTimeout(() => this.start(), pause);
    });
    return this.#round;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#round;
    await this.#peers.close();
  }

  async #tryRound(): Promise<void> {
    const { log, tables } = this.#options.application;
    this.#justBack = false;
    try {
      for (const part of await Promise.allSettled([tables.catchUp(), this.#takeOver()]))
        if (part.status === 'rejected') throw part.reason;
      if (this.#failing) log.info({}, 'The database answers again');
      this.#failing = false;
    } catch (error) {
      const cause = error instanceof Unavailable ? error.reason : postgresCauseOf(error);
      if (!this.#failing) log.error({ cause }, 'The games could not be checked, and will be tried again');
      this.#failing = true;
    }
  }

  async #takeOver(): Promise<void> {
    const { name, owners, leases, application } = this.#options;
    const { tables, robots, background, log } = application;
    const [waiting, begun] = [await owners.waitingOnRobots(), await leases.all()];
    // Asked last, so that a server that has only just started is not missed.
    const alive = await this.#peers.alive();
    // After an outage, the others get a round in which to come back.
    if (this.#justBack) return;
    const isOurs = ({ server }: { server: string }): boolean => server === name || !alive.has(server);

    for (const { id, server } of waiting.filter(isOurs)) {
      if (server !== name) {
        if (!(await owners.takeOver(id, server))) continue;
        log.info({ game: id }, 'Took over a game whose server has gone');
      }
      // Our own too: a move that seemed to fail may have been saved.
      robots.wake(id);
    }
    for (const { game_id, board, server } of begun.filter(isOurs)) {
      if (server === name && background.isPlaying(game_id, board)) continue;
      const game = await tables.open(game_id);
      if (game && (await leases.release(game_id, board, server))) background.resume(game, board);
    }
  }
}
