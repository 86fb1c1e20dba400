import { randomInt, randomUUID } from 'node:crypto';
import type { Random } from '@tenace/domain';
import { listen, urlsOf } from '@tenace/http';
import type { ThreadPool } from '@tenace/node';
import { BotManager, type BotManagerOptions, Tables } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { type AppOptions, buildApp } from './app.ts';
import { BackRoom } from './back-room.ts';
import { Coach } from './coach.ts';
import { Director } from './director.ts';
import { ChoreStore } from './store/chores.ts';
import { FindingStore } from './store/findings.ts';
import { SqlGameStore } from './store/games.ts';
import { type DatabaseOptions, openDatabase } from './store/open.ts';
import { PlayerStore } from './store/players.ts';
import { SystemStore } from './store/systems.ts';

export interface ServerOptions extends AppOptions, Omit<DatabaseOptions, 'log'> {
  readonly port: number;
  readonly pool: ThreadPool;
  readonly reviews: TaskRunner;
  readonly background: TaskRunner;
  readonly robots: Omit<BotManagerOptions, 'log'>;
  /** The pause between the director's rounds. */
  readonly roundMs?: number;
}

export interface Server {
  readonly url: string;
  /** Where other devices can open it. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

const RANDOM_RANGE = 2 ** 47;
const cryptographicRandom: Random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

export async function startServer(options: ServerOptions): Promise<Server> {
  const db = await openDatabase(options);
  const name = randomUUID();
  const games = new SqlGameStore(db, name);
  const tables = new Tables(games);
  const robots = new BotManager(tables, { ...options.robots, log: options.log });
  const { pool, background } = options;
  const findings = new FindingStore(db);
  const chores = new ChoreStore(db, name);
  const backRoom = new BackRoom(background, findings, chores, options.log);
  const director = new Director({ ...options, name, tables, games, chores, robots, backRoom });
  const coach = new Coach({ db, reviews: options.reviews, log: options.log });
  tables.onChange((game) => backRoom.playOtherTables(game));
  const app = await buildApp(
    {
      db,
      tables,
      games,
      players: new PlayerStore(db),
      systems: new SystemStore(db),
      findings,
      pool,
      background,
      backRoom,
      coach,
      random: cryptographicRandom,
    },
    options,
  );

  async function close(): Promise<void> {
    backRoom.stop();
    coach.stop();
    await app.close();
    await robots.stop();
    await director.stop();
    await db.destroy();
  }

  try {
    const { local, network } = urlsOf(options.host, await listen(app, options.host, options.port));
    await director.start();
    return { url: local, networkUrls: network, close };
  } catch (error) {
    await close();
    throw error;
  }
}
