// The time to open a practice game of 3,000 boards that is not in memory, over that for one of 300, on SQLite.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application, localClient } from '@tenace/app';
import { openDatabase, PlayerStore, sqlStore } from '@tenace/store-sql';
import { byWorkKind, type TaskRunner, threadedStrategies } from '@tenace/tasks';
import { boardsTo, fileOf, gameOf, playedBoard } from './blocks/games.ts';
import { percentile } from './percentiles.ts';

const ROUNDS = 300;

const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
const db = await openDatabase({ dataFolder });
try {
  const none: TaskRunner = { run: () => Promise.reject(new Error('Opening a game needs no thread.')) };
  const robots = { strategies: threadedStrategies(none), fallback: null };
  const app = new Application({ store: sqlStore(db), runners: byWorkKind(() => none), robots, log: console });
  const client = localClient(app, { player: await new PlayerStore(db).enrol('token') });
  // Both end on the same board.
  const games = [300, 3000].map((count) => {
    const game = gameOf([...boardsTo(count - 1), { ...playedBoard(1), board: count }]);
    return { game, times: [] as number[] };
  });
  await client.call('openGames', { bytes: fileOf(games.map(({ game }) => ({ game }))) });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { game, times } of games) {
      app.tables.forget();
      const began = performance.now();
      await client.call('getState', { game_id: game.id });
      times.push(performance.now() - began);
    }
  }
  const [short = 0, long = 0] = games.map(({ times }) => percentile(times, 0.5));
  console.log(`Medians: 300 boards ${short.toFixed(2)} ms, 3,000 ${long.toFixed(2)} ms: ${(long / short).toFixed(2)}×`);
  process.exitCode = Number(long > 2 * short);
} finally {
  await db.destroy();
  rmSync(dataFolder, { recursive: true });
}
