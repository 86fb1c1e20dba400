import { postgresCauseOf } from '@tenace/node';
import type { BotManager, Log, Tables } from '@tenace/table';
import type { BackRoom } from './back-room.ts';
import type { ChoreStore } from './store/chores.ts';
import type { SqlGameStore } from './store/games.ts';
import { NO_PEERS, type Peers, PostgresPeers } from './store/peers.ts';
import { Unavailable } from './store/unavailable.ts';

export interface DirectorOptions {
  /** This server's, for as long as it runs. */
  readonly name: string;
  readonly databaseUrl?: string | undefined;
  /** The pause between rounds. */
  readonly roundMs?: number | undefined;
  readonly tables: Tables;
  readonly games: SqlGameStore;
  readonly chores: ChoreStore;
  readonly robots: BotManager;
  readonly backRoom: BackRoom;
  readonly log: Log;
}

const ROUND_MS = 2000;
/** During an outage, and just after, rounds come this much faster. */
const HURRY = 4;

/**
 * Walks the room. The server that last changed a game is its keeper, and moves its robots. Each round takes over what
 * a dead keeper left, and tells listeners of any change whose announcement was lost.
 */
export class Director {
  readonly #options: DirectorOptions;
  readonly #peers: Peers;
  #round: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #failing: boolean = false;
  #justBack: boolean = false;
  #stopped: boolean = false;

  constructor(options: DirectorOptions) {
    const { databaseUrl, name, tables } = options;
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
    const { log, tables } = this.#options;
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
    const { name, tables, games, chores, robots, backRoom, log } = this.#options;
    const [waiting, begun] = [await games.waitingOnRobots(), await chores.all()];
    // Asked last, so that a keeper who has only just started is not missed.
    const alive = await this.#peers.alive();
    // After an outage, the others get a round in which to come back.
    if (this.#justBack) return;
    const isOurs = ({ keeper }: { keeper: string }): boolean => keeper === name || !alive.has(keeper);

    for (const { id, keeper } of waiting.filter(isOurs)) {
      if (keeper !== name) {
        if (!(await games.takeOver(id, keeper))) continue;
        log.info({ game: id }, 'Took over a game whose server has gone');
      }
      // Our own too: a move that seemed to fail may have been saved.
      robots.wake(id);
    }
    for (const { game_id, board, keeper } of begun.filter(isOurs)) {
      if (keeper === name && backRoom.isPlaying(game_id, board)) continue;
      const game = await tables.open(game_id);
      if (game && (await chores.release(game_id, board, keeper))) backRoom.resume(game, board);
    }
  }
}
