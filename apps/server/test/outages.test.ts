import { legalMovesIn } from '@tenace/domain';
import { PlayerStore, sqlStore } from '@tenace/store-sql';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { strategyOf } from '../../../packages/table/test/helpers.ts';
import { Cluster, noPostgres, query } from '../../../test/postgres/index.ts';
import { accepted } from './client.ts';
import { eventually, newPostgres, newSqlite, opened, serverAt } from './databases.ts';

const refusal = (code, words) => ({ status: 503, body: { code, error: expect.stringContaining(words) } });

/** One game waits for the person's call, and another for a robot, which thinks until `letRobotMove`. */
async function twoGames(place) {
  let letRobotMove = () => {};
  const thought = new Promise((resolve) => {
    letRobotMove = resolve;
  });
  const slow = strategyOf((context) => thought.then(() => legalMovesIn(context)[0]));
  const logged = [];
  const { client } = await serverAt(place, undefined, {
    log: pino({}, { write: (line) => logged.push(line) }),
    robots: { strategies: { baseline: slow }, fallback: null, timeoutMs: 600_000, retryMs: 25 },
  });
  const mine = accepted(await client.post('games', { strategy: 'baseline', seat: 'N' }));
  const robots = accepted(await client.post('games', { strategy: 'baseline', seat: 'E' }));
  const events = await client.listen(robots);
  onTestFinished(() => events.close());
  return {
    logged,
    letRobotMove,
    call: () => client.act('make-call', mine, { call: '1C' }),
    awaitRobot: () => client.act('get-ai-play', robots, { position: 'N' }),
    async expectBothToGoOn() {
      await eventually(() => expect(events.states().at(-1)).toMatchObject({ version: 1, is_user_turn: true }));
      await eventually(async () => expect(await client.state(mine)).toEqual(mine));
      expect((await client.settle(accepted(await this.call()))).auction).toEqual(['1C', 'Pass', 'Pass', 'Pass']);
    },
  };
}

describe.skipIf(noPostgres)('PostgreSQL', () => {
  test('while it is silent or gone moves are refused, and games go on once it is back', async () => {
    const cluster = await Cluster.create();
    onTestFinished(() => cluster.remove());
    const games = await twoGames({ databaseUrl: await cluster.freshDatabase() });
    cluster.freeze();
    expect(await games.call()).toMatchObject(refusal('database-away', 'cannot use its database'));
    await cluster.kill();
    games.letRobotMove();
    expect(await games.call()).toMatchObject(refusal('database-away', 'Your game is safe'));
    await cluster.start();
    await games.expectBothToGoOn();
    expect(games.logged.join()).toContain('The database is failing');
    expect(games.logged.join()).not.toContain(new URL(cluster.url).password);
  });

  test('when it says that its disk is full moves are refused, and games go on once there is room', async () => {
    const place = await newPostgres();
    const games = await twoGames(place);
    await query(
      place.databaseUrl,
      `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER no_room BEFORE INSERT ON actions EXECUTE FUNCTION no_room()`,
    );
    games.letRobotMove();
    expect(await games.call()).toMatchObject(refusal('disk-full', 'disk is full'));
    expect(await games.awaitRobot()).toMatchObject(refusal('disk-full', 'disk is full'));
    await query(place.databaseUrl, 'DROP TRIGGER no_room ON actions');
    await games.expectBothToGoOn();
  });
});

test('SQLite without room refuses a write, keeps none of it, and takes it once there is room', async () => {
  const db = await opened(newSqlite());
  const player = await new PlayerStore(db).enrol('token');
  const small = { system_id: 'small', name: 'Mine', files: {}, version: 1, updated_at: '', earlier: [] };
  const large = { ...small, system_id: 'large', files: { 'a.yaml': '#'.repeat(50_000) } };
  const save = () =>
    db.transaction().execute(async (each) => {
      await sqlStore(each).systems.create(player, small);
      await sqlStore(each).systems.create(player, large);
    });
  await sql`PRAGMA max_page_count = 1`.execute(db);
  await expect(save()).rejects.toMatchObject({ code: 'disk-full' });
  expect(await sqlStore(db).systems.summariesOf(player)).toEqual([]);
  await sql`PRAGMA max_page_count = 1000000`.execute(db);
  await save();
  expect(await sqlStore(db).systems.summariesOf(player)).toHaveLength(2);
});
