import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clientOf } from '../../../apps/server/test/client.ts';
import {
  backupOf,
  newPostgres,
  newSqlite,
  onEachDatabase,
  opened,
  serverAt,
} from '../../../apps/server/test/databases.ts';
import { noPostgres, query } from '../../../test/postgres/index.ts';
import { playerAt } from '../../../test/store-contract/application.ts';
import {
  appliedMigrations,
  MIGRATION_NAMES,
  OwningServers,
  openDatabase,
  PlayerStore,
  SqlJobLeases,
  sqlStore,
} from '../src/index.ts';

const progress = (version) => ({ version, robotOnTurn: true, summary: {}, updated_at: '' });

async function storeGame(db) {
  const game = { id: 'game', player: await new PlayerStore(db).enrol('token'), settings: {}, created_at: '' };
  await sqlStore(db, 'one').games.create(game, progress(0));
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

  test('the server whose move is saved owns the game', async () => {
    const db = await opened(await newPlace());
    await storeGame(db);
    const names = ['two', 'three'];
    const saved = await Promise.all(names.map((name) => sqlStore(db, name).games.append('game', progress(1), {})));
    expect(await new OwningServers(db, 'one').waitingOnRobots()).toEqual([
      { id: 'game', server: names[saved.indexOf(true)] },
    ]);
  });

  test('just one server takes over a game, or a board at the other tables', async () => {
    const db = await opened(await newPlace());
    await storeGame(db);
    const names = ['two', 'three'];
    const games = await Promise.all(names.map((name) => new OwningServers(db, name).takeOver('game', 'one')));
    const boards = await Promise.all(names.map((name) => new SqlJobLeases(db, name).take('game', 1)));
    expect([games.toSorted(), boards.toSorted()]).toEqual([
      [false, true],
      [false, true],
    ]);
    const leases = new SqlJobLeases(db, 'one');
    expect(await leases.release('game', 1)).toBe(false);
    expect(await leases.release('game', 1, names[boards.indexOf(true)])).toBe(true);
    expect(await leases.all()).toEqual([]);
  });

  test('requests that race with one token enrol one player', async () => {
    const players = new PlayerStore(await opened(await newPlace()));
    const [player, again] = await Promise.all([players.enrol('token'), players.enrol('token')]);
    expect(again).toBe(player);
    expect(await players.holdingsOf(player)).toEqual({ name: null, games: 0, systems: 0 });
  });

  test('a deletion that was cut short hides the game, and the next server finishes it', async () => {
    const place = await newPlace();
    const db = await opened(place);
    await storeGame(db);
    const { games } = sqlStore(db);
    await games.append('game', progress(1), {});
    await db.updateTable('games').set({ version: -1, waiting: 0 }).execute();
    expect([await games.find('game'), await games.append('game', progress(2), {})]).toEqual([null, false]);
    await serverAt(place);
    expect(await db.selectFrom('games').selectAll().execute()).toEqual([]);
    expect(await new SqlJobLeases(db, 'one').take('game', 1)).toBe(false);
  });

  test('a game that the database has put back is read afresh', async () => {
    const db = await opened(await newPlace());
    const player = playerAt({ connect: () => sqlStore(db), player: await new PlayerStore(db).enrol('token') });
    const ahead = await player.settle(await player.move(await player.start({ seat: 'N' })));
    await db.deleteFrom('actions').execute();
    await db.updateTable('games').set({ version: 0 }).execute();
    await expect(player.move(ahead)).rejects.toMatchObject({ code: 'stale-version' });
    expect((await player.state(ahead)).version).toBe(0);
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

test.each([
  ['empty', ''],
  ['not a database', 'x'.repeat(5000)],
])('an SQLite file that is %s is named as damaged, and left as it is', async (_, text) => {
  const place = newSqlite();
  const file = join(place.dataFolder, 'tenace.sqlite');
  mkdirSync(place.dataFolder, { recursive: true });
  writeFileSync(file, text);
  await expect(openDatabase(place)).rejects.toThrow(/tenace\.sqlite is damaged.*tenace restore/);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('damage that a request meets is named to the player, and by /health from then on', async () => {
  const place = newSqlite();
  const db = await openDatabase(place);
  const [{ rootpage }] = (await sql`select rootpage from sqlite_master where name = 'actions'`.execute(db)).rows;
  await sql`PRAGMA journal_mode = DELETE`.execute(db);
  await db.destroy();
  const file = join(place.dataFolder, 'tenace.sqlite');
  writeFileSync(file, readFileSync(file).fill(0xff, 4096 * (rootpage - 1), 4096 * rootpage));

  const server = await serverAt(place);
  const client = clientOf(server.url);
  const state = await client.start({
    board: { deal: 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432', dealer: 'S' },
  });
  const refusal = { status: 503, body: { code: 'database-damaged', error: expect.stringContaining('tenace restore') } };
  expect(await client.act('make-call', state, { call: 'Pass' })).toMatchObject(refusal);
  const health = await fetch(`${server.url}/health`);
  expect({ status: health.status, body: await health.json() }).toMatchObject(refusal);
});

test.skipIf(noPostgres)('the time limits are set on each connection to PostgreSQL', async () => {
  const db = await opened(await newPostgres());
  expect((await sql`show statement_timeout`.execute(db)).rows).toEqual([{ statement_timeout: '5s' }]);
});

test('SQLite syncs each commit to the disk, as macOS needs too', async () => {
  const db = await opened(newSqlite());
  const setting = async (name) => (await sql`PRAGMA ${sql.raw(name)}`.execute(db)).rows[0][name];
  expect([await setting('synchronous'), await setting('fullfsync')]).toEqual([2, 1]);
});

test('a long series of queries on SQLite lets the event loop turn', async () => {
  const db = await opened(newSqlite());
  let [now, turned] = [performance.now(), false];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  setImmediate(() => {
    turned = true;
  });
  for (let query = 0; query < 5; query++, now += 1000) await sql`select 1`.execute(db);
  expect(turned).toBe(true);
});
