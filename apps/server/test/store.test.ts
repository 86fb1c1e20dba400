import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@tenace/domain';
import { afterAction, dealBoard, makeCall, newGame, Tables } from '@tenace/table';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { noPostgres, query } from '../../../test/postgres/index.ts';
import { openDatabase } from '../src/index.ts';
import { ChoreStore } from '../src/store/chores.ts';
import { FindingStore } from '../src/store/findings.ts';
import { SqlGameStore } from '../src/store/games.ts';
import { appliedMigrations, MIGRATION_NAMES } from '../src/store/migrate.ts';
import { PlayerStore } from '../src/store/players.ts';
import { SystemStore } from '../src/store/systems.ts';
import { backupOf, newPostgres, newSqlite, onEachDatabase, opened, serverAt } from './databases.ts';

const call = (move) => ({ kind: 'move', move });

/** North deals, so a robot is on turn unless the person sits there. */
async function storedGame(db, seat = 'S', keeper = 'one') {
  const firstBoard = dealBoard(1, 1, seededRandom(0));
  const settings = { mode: 'practice', strategy: 'baseline', seat, seed: 1, firstBoard };
  const game = newGame({ id: 'game', player: await new PlayerStore(db).enrol('token'), settings });
  const store = new SqlGameStore(db, keeper);
  await store.create(game);
  return { game, store };
}

async function markAsNewer(place) {
  const db = await openDatabase(place);
  await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
  if (place.dataFolder) await sql`PRAGMA journal_mode = DELETE`.execute(db);
  await db.destroy();
}

onEachDatabase((newPlace) => {
  test('servers that start at once all find the tables made', async () => {
    const place = await newPlace();
    // One process cannot wait on itself for SQLite's lock; database.test.ts starts two.
    const dbs = await Promise.all(Array.from({ length: place.databaseUrl ? 4 : 1 }, () => opened(place)));
    for (const db of dbs) expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES);
  });

  test('of moves made at one version just one is saved, and its server keeps the game', async () => {
    const db = await opened(await newPlace());
    const { game, store } = await storedGame(db);
    const rivals = [store, store, new SqlGameStore(db, 'two'), new SqlGameStore(db, 'three')];
    const actions = ['1C', '1D', '1H', '1S'].map(call);
    const saved = await Promise.all(rivals.map((each, n) => each.append(afterAction(game, actions[n]), actions[n])));
    expect(saved.filter(Boolean)).toHaveLength(1);
    const winner = saved.indexOf(true);
    expect(await store.actionsSince('game', 0)).toEqual([actions[winner]]);
    expect(await store.versionsOf(['game', 'none'])).toEqual(new Map([['game', 1]]));
    expect(await store.waitingOnRobots()).toEqual([{ id: 'game', keeper: ['one', 'one', 'two', 'three'][winner] }]);
  });

  test('just one server takes over a game, or a board at the other tables', async () => {
    const db = await opened(await newPlace());
    await storedGame(db);
    const names = ['two', 'three'];
    const games = await Promise.all(names.map((name) => new SqlGameStore(db, name).takeOver('game', 'one')));
    const boards = await Promise.all(names.map((name) => new ChoreStore(db, name).take('game', 1)));
    expect([games.toSorted(), boards.toSorted()]).toEqual([
      [false, true],
      [false, true],
    ]);
    const chores = new ChoreStore(db, 'one');
    expect(await chores.release('game', 1)).toBe(false);
    expect(await chores.release('game', 1, names[boards.indexOf(true)])).toBe(true);
    expect(await chores.all()).toEqual([]);
  });

  test('the first finding stands', async () => {
    const db = await opened(await newPlace());
    const { store } = await storedGame(db);
    const findings = new FindingStore(db);
    for (const score_ns of [-420, 50]) await findings.saveTable('game', 1, 0, { score_ns });
    for (const par of [null, 140]) await findings.savePar('game', 1, par);
    expect(await store.robotScores('game')).toEqual([{ board: 1, table: 0, score_ns: -420 }]);
    expect(await findings.parsOf('game', [1, 2])).toEqual(new Map([[1, null]]));
  });

  test("users' text and numbers are only data", async () => {
    const db = await opened(await newPlace());
    const players = new PlayerStore(db);
    const [player, again] = await Promise.all([players.enrol('token'), players.enrol('token')]);
    expect(again).toBe(player);
    const systems = new SystemStore(db);
    const content = { name: "Zoë's ♠ 🂡 \\ $1 ?'); --", files: { 'a\0.yaml': '\0\ud800' } };
    const { system_id } = await systems.create(player, content);
    expect(await systems.find(player, system_id)).toMatchObject(content);
    expect(await systems.find(player, 'no\0such')).toBeNull();
    expect(await systems.replace(system_id, 2 ** 50, content)).toBeNull();
    expect(await systems.replace(system_id, 1, content)).toMatchObject({ version: 2 });
    expect(await players.holdingsOf(player)).toEqual({ name: null, games: 0, systems: 1 });
  });

  test('a game that the database has put back is read afresh', async () => {
    const db = await opened(await newPlace());
    const { game, store } = await storedGame(db, 'N');
    const tables = new Tables(store);
    const ahead = (await tables.act(game, 0, makeCall('1C'))).game;
    await db.deleteFrom('actions').execute();
    await db.updateTable('games').set({ version: 0 }).execute();
    expect(await tables.act(ahead, 1, () => call('Pass'))).toMatchObject({ code: 'stale-version' });
    expect((await tables.open('game')).version).toBe(0);
  });
});

test("a newer release's SQLite file is refused, and not a byte of it changes", async () => {
  const place = newSqlite();
  await markAsNewer(place);
  const bytes = () => readFileSync(join(place.dataFolder, 'tenace.sqlite'));
  const before = bytes();
  await expect(serverAt(place)).rejects.toThrow(/newer release of Tenace.*999-future/);
  await expect(backupOf(place)).rejects.toThrow('newer release');
  expect(bytes().equals(before)).toBe(true);
});

test.skipIf(noPostgres)("a newer release's PostgreSQL database is refused, and nothing is added to it", async () => {
  const place = await newPostgres();
  await markAsNewer(place);
  await query(place.databaseUrl, 'DROP TABLE kysely_migration_lock');
  const relations = () => query(place.databaseUrl, 'SELECT relname FROM pg_class ORDER BY oid');
  const before = await relations();
  await expect(serverAt(place)).rejects.toThrow(/newer release of Tenace.*999-future/);
  expect(await relations()).toEqual(before);
});

test.skipIf(noPostgres)('a URL that does not work gets a sentence, without its password', async () => {
  const { databaseUrl } = await newPostgres();
  const changed = (parts) => Object.assign(new URL(databaseUrl), parts).href;
  const latin = `${new URL(databaseUrl).pathname.slice(1)}_latin`;
  await query(databaseUrl, `CREATE DATABASE ${latin} ENCODING 'LATIN1' TEMPLATE template0`);
  for (const [url, words] of [
    [changed({ password: 'sesame' }), 'password authentication failed'],
    [changed({ pathname: '/none' }), 'database "none" does not exist'],
    [changed({ pathname: latin }), 'its encoding is LATIN1'],
    [changed({ password: 'sesame' }).replace('sesame', 'sesame/#'), 'write / as %2F'],
    [changed({ password: 'sesame' }).replace('postgres:', 'mysql:'), 'must look like postgres://'],
    ['', 'must look like postgres://'],
  ]) {
    const { message } = await openDatabase({ databaseUrl: url }).catch((error) => error);
    expect(message).toContain(words);
    expect(message).not.toMatch(new RegExp(`sesame|${new URL(databaseUrl).password}`));
  }
});
