import { legalMovesIn } from '@tenace/domain';
import { describe, expect, onTestFinished, test } from 'vitest';
import { firstLegal, sleep, strategyOf } from '../../../packages/table/test/helpers.ts';
import { noPostgres, query } from '../../../test/postgres/index.ts';
import { accepted } from './client.ts';
import { alsoAt, eventually, newPostgres, onEachDatabase, serverAt } from './databases.ts';
import { MIXED_DEAL } from './test-server.ts';

const NO_ROUNDS = { roundMs: 3_600_000 };
const neverMoves = strategyOf(() => new Promise(() => {}));
const patient = (strategy) => ({ robots: { strategies: { baseline: strategy }, fallback: null, timeoutMs: 600_000 } });
const board = { deal: MIXED_DEAL, dealer: 'N', auction: ['4S', 'Pass', 'Pass', 'Pass'] };

function counting() {
  const strategy = strategyOf((context) => {
    strategy.asked++;
    return legalMovesIn(context)[0];
  });
  return Object.assign(strategy, { asked: 0 });
}

/** Background work that is noted, and done if `result` is given. */
function noted(result) {
  const jobs = [];
  const run = (_task, input) => jobs.push(input) && new Promise((finish) => result && finish(result));
  return { jobs, run };
}

async function listening(client, game) {
  const events = await client.listen(game);
  onTestFinished(() => events.close());
  await eventually(() => expect(events.states()).toHaveLength(1));
  return () => events.states().map(({ version }) => version);
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

describe.skipIf(noPostgres)('servers that share PostgreSQL', () => {
  test('either serves a game, a listener hears every change, and each robot thinks once', async () => {
    const place = await newPostgres();
    const robot = counting();
    const [one, two] = [await serverAt(place, robot, NO_ROUNDS), await serverAt(place, robot, NO_ROUNDS)];
    const start = await one.client.start({ strategy: 'baseline', board });
    const clients = [one.client, alsoAt(two, one.client)];
    const heard = await listening(clients[1], start);
    let [state, moves] = [start, 0];
    for (; state.phase !== 'finished'; moves++) {
      const [mover, waiter] = moves % 3 === 0 ? clients.toReversed() : clients;
      state = await waiter.settle(await mover.move(state));
    }
    await eventually(() => expect(heard()).toEqual(range(start.version, state.version)));
    expect(await clients[0].state(state)).toEqual(await clients[1].state(state));
    expect([moves, robot.asked]).toEqual([26, 26]);
  });

  test('of one move sent to both, one is accepted', async () => {
    const place = await newPostgres();
    const [one, two] = [await serverAt(place), await serverAt(place)];
    const start = await one.client.start({ seat: 'N' });
    const clients = [one.client, alsoAt(two, one.client)];
    const replies = await Promise.all(clients.map((client) => client.act('make-call', start, { call: '1C' })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await one.client.settle(await one.client.state(start))).auction).toEqual(['1C', 'Pass', 'Pass', 'Pass']);
  });

  test('a listener hears of changes that were never announced', async () => {
    const place = await newPostgres();
    const [one, two] = [await serverAt(place, firstLegal, NO_ROUNDS), await serverAt(place)];
    const start = await one.client.start({ board });
    const heard = await listening(alsoAt(two, one.client), start);
    // The first makes no round, so it never gets its session back.
    const ended = await query(
      place.databaseUrl,
      `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
        WHERE datname = current_database() AND application_name LIKE 'tenace server %'`,
    );
    expect(ended).toHaveLength(2);
    const later = await one.client.settle(await one.client.move(start));
    await eventually(() => expect(heard()).toEqual(range(start.version, later.version)));
  });

  test("a live server's robots and other tables are left to it, and one server takes them when it goes", async () => {
    const place = await newPostgres();
    const [held, done, robot] = [noted(), noted({ score_ns: 50 }), counting()];
    const first = await serverAt(place, undefined, { ...patient(neverMoves), background: held });
    const second = await serverAt(place, robot, { background: done });
    await serverAt(place, robot, { background: done });
    const game = accepted(await first.client.post('games', { mode: 'matchpoints', strategy: 'baseline', board }));
    await eventually(() => expect(held.jobs).toHaveLength(7));
    expect((await alsoAt(second, first.client).state(game)).version).toBe(0);
    await sleep(200);
    expect([robot.asked, done.jobs]).toEqual([0, []]);

    await first.close();
    const rows = (table) => query(place.databaseUrl, `SELECT * FROM ${table}`);
    await eventually(async () => {
      expect(await rows('actions')).toHaveLength(1);
      expect(await rows('other_tables')).toHaveLength(7);
      expect(await rows('chores')).toEqual([]);
    });
    expect([robot.asked, done.jobs.length]).toEqual([1, 7]);
  });
});

onEachDatabase((newPlace) => {
  test('the next server to start takes up robots and other tables unasked', async () => {
    const place = await newPlace();
    const [held, done, robot] = [noted(), noted({ score_ns: 50 }), counting()];
    const first = await serverAt(place, undefined, { ...patient(neverMoves), background: held });
    await first.client.post('games', { mode: 'imps', strategy: 'baseline', board });
    await eventually(() => expect(held.jobs).toHaveLength(1));
    await first.close();
    await serverAt(place, robot, { background: done });
    await eventually(() => expect([robot.asked, done.jobs.length]).toEqual([1, 1]));
  });
});
