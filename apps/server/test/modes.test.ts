import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { legalMovesIn, parseHand } from '@tenace/domain';
import { BaselineBotStrategy } from '@tenace/robots';
import { connectSqlite, migrate, sqliteFileIn } from '@tenace/store-sql';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firstLegal, strategyOf } from '../../../packages/table/test/helpers.ts';
import { accepted, clientOf } from './client.ts';
import { MIXED_DEAL, ONE_SUIT_EACH, testServer } from './test-server.ts';

async function clientWith(strategy = firstLegal, options = {}) {
  const server = await testServer(strategy, options);
  onTestFinished(() => server.close());
  return clientOf(server.url);
}

/** Background work that the test finishes by hand. */
function heldWork() {
  const jobs = [];
  const run = (task, input) => new Promise((finish) => jobs.push({ task, input, finish }));
  return { run, of: (task) => jobs.filter((job) => job.task === task) };
}

const scored = (score_ns) => ({
  names: {},
  auction: [],
  contract: null,
  declarer: null,
  play: [],
  tricks: null,
  score_ns,
});
const next = async (client, state) => client.settle(accepted(await client.act('next-board', state)));
const allSpades = (bid) => ({ deal: ONE_SUIT_EACH, dealer: 'N', vul: 'All', auction: [bid, 'Pass', 'Pass', 'Pass'] });

test('a part-score goes on the sheet, comes off with an undo, and is known to the robots and the meanings', async () => {
  const asked = [];
  const client = await clientWith(strategyOf((context) => asked.push(context) && legalMovesIn(context)[0]));
  const start = await client.start({ mode: 'rubber', seed: 1, board: allSpades('2S') });
  expect(start).toMatchObject({ vul: 'None', sheet: { above: [] } });
  const end = await client.playOut(start);
  expect(end).toMatchObject({ display_message: '2♠ N +5, +360', game_over: false });
  expect(end.sheet).toMatchObject({ part_score: { NS: 60 }, total: { NS: 360 }, unfinished_bonus: { NS: 100 } });
  expect(asked.at(-1)).toMatchObject({ scoring: 'rubber', partScore: { NS: 0, EW: 0 } });

  const undone = accepted(await client.act('undo', end));
  expect(undone.sheet).toEqual(start.sheet);
  const second = await next(client, await client.playOut(undone));
  expect(second).toMatchObject({ dealer: 'E', vul: 'None' });
  expect(asked.at(-1).partScore).toEqual({ NS: 60, EW: 0 });

  const raised = await client.settle(accepted(await client.act('make-call', second, { call: '2S' })));
  const { body } = await client.get('meanings', { game_id: raised.game_id });
  expect(body.auction[3].text).toMatch(/part-score/);
});

test('a robot stops when the part-score makes its bid game', async () => {
  const context = { dealer: 'N', vul: 'None', auction: ['1S', 'Pass', '2S', 'Pass'], scoring: 'rubber' };
  const opener = parseHand('AKQJ74.A83.KJ5.9');
  const bid = (NS) => new BaselineBotStrategy().bid(opener, { ...context, partScore: { NS, EW: 0 } });
  expect([await bid(0), await bid(60)]).toEqual(['4S', 'Pass']);
});

test('Chicago redeals a passed-out deal, and a game makes a rubber side vulnerable', async () => {
  const client = await clientWith();
  const passedOut = await client.playOut(await client.start({ mode: 'chicago' }));
  expect(await next(client, passedOut)).toMatchObject({ board: 2, dealer: 'N', vul: 'None', sheet: { deals: 0 } });
  const game = await client.playOut(await client.start({ mode: 'rubber', board: allSpades('4S') }));
  expect(await next(client, game)).toMatchObject({ dealer: 'E', vul: 'NS' });
});

test("other tables stay hidden during the board, fill in afterwards, and leave the game's version alone", async () => {
  const background = heldWork();
  const client = await clientWith(firstLegal, { background });
  const start = await client.start({ mode: 'matchpoints', seat: 'E', board_count: 1 });
  const traveller = () => client.get('traveller', { game_id: start.game_id });
  const tables = background.of('playOtherTable');
  expect(tables.map(({ input }) => input.table)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  tables[0].finish(scored(110));
  tables[3].finish(scored(0));
  expect((await traveller()).status).toBe(403);
  expect(await client.state(start)).toEqual(start);

  const end = await client.playOut(start);
  expect(end).toMatchObject({ game_over: true, running_score: { boards: 1, points: 3, top: 4, waiting: 5 } });
  for (const table of tables) table.finish(scored(-50));
  await vi.waitFor(async () => expect((await traveller()).body.standing).toEqual({ points: 3, top: 14, waiting: 0 }));
  expect((await traveller()).body.tables.map(({ points }) => points)).toEqual([3, 0, 10, 10, 3, 10, 10, 10]);
  expect((await client.state(end)).version).toBe(end.version);
  expect(background.of('playOtherTable')).toHaveLength(7);
  expect(await client.act('next-board', end)).toMatchObject({ status: 400, body: { code: 'game-over' } });
});

test('after a restart only what is missing is worked out, and history has it', async () => {
  const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
  onTestFinished(() => rmSync(dataFolder, { recursive: true }));
  const [before, after] = [heldWork(), heldWork()];
  const first = await testServer(firstLegal, { dataFolder, background: before });
  const client = clientOf(first.url);
  const one = await client.playOut(await client.start({ mode: 'imps' }));
  before.of('playOtherTable')[0].finish(scored(-420));
  await client.get('history');
  await vi.waitFor(() => before.of('parScore')[0].finish(140));
  const two = await client.playOut(await next(client, one));
  await client.playOut(accepted(await client.act('undo', two)));
  await first.close();

  client.url = (await clientWith(firstLegal, { dataFolder, background: after })).url;
  const history = async () => accepted(await client.get('history'));
  expect((await history()).waiting).toBe(true);
  await vi.waitFor(() => expect(after.of('parScore').map(({ input }) => input.board)).toEqual([2]));
  expect(after.of('playOtherTable').map(({ input }) => input.board.board)).toEqual([2]);
  after.of('playOtherTable')[0].finish(scored(100));
  after.of('parScore')[0].finish(-620);
  await vi.waitFor(async () => expect((await history()).waiting).toBe(false));
  expect((await history()).games).toMatchObject([
    {
      running_score: { points: 6 },
      boards: [
        { par_ns: 140, assisted: false, standing: { points: 9 } },
        { par_ns: -620, assisted: true, standing: { points: -3 } },
      ],
    },
  ]);
  expect((await clientOf(client.url).get('history')).body.games).toEqual([]);
});

test('given results are the field, and robots play only the boards that have none', async () => {
  const background = heldWork();
  const client = await clientWith(firstLegal, { background });
  const boards = [
    { board: 5, deal: MIXED_DEAL, contract: '3NT', declarer: 'N', tricks: 9, names: { N: '<b>Open</b>' } },
    { board: 5, deal: MIXED_DEAL, score_ns: -100 },
    { board: 9, deal: ONE_SUIT_EACH },
  ];
  const end = await client.playOut(await client.start({ mode: 'imps', boards }));
  expect(end).toMatchObject({ board: 5, board_count: 2, running_score: { points: -4.5, waiting: 0 } });
  const { body } = await client.get('traveller', { game_id: end.game_id });
  expect(body.tables).toMatchObject([{ table: 0 }, { score_ns: 600, names: { N: '<b>Open</b>' } }, { score_ns: -100 }]);
  expect((await next(client, end)).board).toBe(9);
  expect(background.of('playOtherTable').map(({ input }) => input.board.board)).toEqual([9]);
});

test.each([
  [{ mode: 'rubber', board_count: 4 }, /takes neither/],
  [{ mode: 'imps', board_count: 0 }, /too small/],
  [{ mode: 'imps', boards: [] }, /too short/],
  [{ mode: 'imps', boards: [{ deal: MIXED_DEAL }, { deal: 'N:x' }] }, /Record 2/],
  [{ board: { deal: MIXED_DEAL }, boards: [{ deal: MIXED_DEAL }] }, /not both/],
])('refuses %j', async (body, cause) => {
  const { status, body: refusal } = await (await clientWith()).post('games', body);
  expect([status, refusal.error]).toEqual([400, expect.stringMatching(cause)]);
});

test('a game stored before there were modes still opens, and joins the history', async () => {
  const [today, dataFolder] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'tenace-')));
  for (const folder of [today, dataFolder]) onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await testServer(firstLegal, { dataFolder: today, databaseUrl: undefined });
  const client = clientOf(first.url);
  const end = await client.playOut(await client.start());
  await first.close();
  const db = connectSqlite(sqliteFileIn(dataFolder));
  await migrate(db, '001-games');
  await sql`ATTACH ${sqliteFileIn(today)} AS today`.execute(db);
  for (const rows of [
    'players SELECT id, created_at FROM today.players',
    'player_tokens SELECT hash, player_id FROM today.player_tokens',
    `games SELECT id, player_id, settings, version, waiting, json_remove(summary, '$.game_over'), created_at, updated_at
      FROM today.games JOIN today.game_settings ON game_id = id`,
    'actions SELECT game_id, version, action FROM today.actions',
  ])
    await sql.raw(`INSERT INTO main.${rows}`).execute(db);
  await db.destroy();

  client.url = (await clientWith(firstLegal, { dataFolder, databaseUrl: undefined })).url;
  expect(await client.state(end)).toEqual(end);
  expect((await client.get('games')).body.games).toMatchObject([{ game_over: false }]);
  expect((await client.get('history')).body.games).toMatchObject([{ boards: [{ contract: 'Pass' }] }]);
  expect((await next(client, end)).board).toBe(2);
});
