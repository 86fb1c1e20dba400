import type { Random } from '@tenace/domain';
import type { ThreadPool } from '@tenace/runtime';
import type { Tables } from '@tenace/table';
import type { SqlGameStore } from './store/games.ts';
import type { PlayerStore } from './store/players.ts';

/** What the routes work with. */
export interface Services {
  readonly tables: Tables;
  readonly games: SqlGameStore;
  readonly players: PlayerStore;
  readonly pool: ThreadPool;
  /** Deals the boards of games that have no seed. */
  readonly random: Random;
}
