import { FALLBACKS, isRobotTurn, STRATEGY_NAMES } from '@tenace/domain';
import type { App } from '@tenace/http';
import type { BotManager, Tables } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Limits } from '../limits/limits.ts';

export interface Measured {
  readonly tables: Tables;
  readonly robots: BotManager;
  readonly limits: Limits;
  readonly isDatabaseUp: () => Promise<boolean>;
}

const SECONDS: number[] = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const ROBOTS_TIMED = 10_000;

function measureRequests(app: App, registers: Registry[]): void {
  const answers = new Counter({
    name: 'tenace_requests_total',
    help: 'Requests answered',
    labelNames: ['route', 'status'],
    registers,
  });
  const waits = new Histogram({
    name: 'tenace_request_seconds',
    help: 'Time to answer a request',
    labelNames: ['route'],
    buckets: SECONDS,
    registers,
  });
  app.addHook('onResponse', async ({ routeOptions }, { statusCode, elapsedTime }) => {
    // The route as declared, never the URL: callers must not be able to add labels.
    const route = routeOptions.url ?? '/*';
    answers.inc({ route, status: statusCode });
    if (routeOptions.config.operation?.output !== 'events') waits.observe({ route }, elapsedTime / 1000);
  });
}

function measureTables(tables: Tables, registers: Registry[]): void {
  const changes = new Counter({
    name: 'tenace_game_changes_total',
    help: 'New games, moves and other actions',
    registers,
  });
  const waits = new Histogram({
    name: 'tenace_robot_wait_seconds',
    help: "Time from a robot's turn to the game's next change",
    labelNames: ['strategy'],
    buckets: SECONDS,
    registers,
  });
  const turnsBegun = new LRUCache<string, { at: number; version: number }>({ max: ROBOTS_TIMED });
  tables.onChange(({ id, version, state, settings }) => {
    changes.inc();
    const [begun, at] = [turnsBegun.get(id), performance.now()];
    // After a gap, the robot's move was made on another server.
    if (begun?.version === version - 1) waits.observe({ strategy: settings.strategy }, (at - begun.at) / 1000);
    if (isRobotTurn(state)) turnsBegun.set(id, { at, version });
    else turnsBegun.delete(id);
  });
}

function countFallbacks(robots: BotManager, registers: Registry[]): void {
  const moves = new Counter({
    name: 'tenace_robot_fallbacks_total',
    help: 'Moves made in the place of a robot that failed',
    labelNames: ['strategy', 'by'],
    registers,
  });
  // A series that appears only with its first move would show no rise.
  for (const strategy of STRATEGY_NAMES) for (const by of FALLBACKS) moves.inc({ strategy, by }, 0);
  robots.onFallback(({ settings: { strategy } }, by) => moves.inc({ strategy, by }));
}

/** Starts to measure the server. */
export function measure(app: App, { tables, robots, limits, isDatabaseUp }: Measured): Registry {
  const register = new Registry();
  const registers = [register];
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  collectDefaultMetrics({ register });
  measureRequests(app, registers);
  measureTables(tables, registers);
  countFallbacks(robots, registers);
  gauge('tenace_database_up', '1 while the database answers', async () => Number(await isDatabaseUp()));
  gauge('tenace_games_in_memory', 'Games used lately', () => tables.gamesInMemory);
  gauge('tenace_event_streams', 'Open event streams', () => limits.openStreams);
  gauge('tenace_heavy_requests', 'Hints, reviews and the like, running or waiting', () => limits.heavyRequests);
  return register;
}
