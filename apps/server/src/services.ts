import type { Random } from '@tenace/domain';
import type { ThreadPool } from '@tenace/node';
import type { Tables } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import type { BackRoom } from './back-room.ts';
import type { Coach } from './coach.ts';
import type { FindingStore } from './store/findings.ts';
import type { SqlGameStore } from './store/games.ts';
import type { PlayerStore } from './store/players.ts';
import type { Database } from './store/schema.ts';
import type { SystemStore } from './store/systems.ts';

/** What the routes work with. */
export interface Services {
  readonly db: Database;
  readonly tables: Tables;
  readonly games: SqlGameStore;
  readonly players: PlayerStore;
  readonly systems: SystemStore;
  readonly findings: FindingStore;
  readonly pool: ThreadPool;
  /** For work that must never delay a table. */
  readonly background: TaskRunner;
  readonly backRoom: BackRoom;
  readonly coach: Coach;
  /** Deals the boards of games that have no seed. */
  readonly random: Random;
}
