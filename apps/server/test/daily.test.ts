import { allSteps, formatDeal, legalCardsIn } from '@tenace/domain';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writingFile, writingLine } from '../../../packages/app/src/saved-games/lines.ts';
import { strategyOf } from '../../../packages/table/test/helpers.ts';
import { noPostgres } from '../../../test/postgres/index.ts';
import { OTHER_TABLE, onThisThread, playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';
import { restore } from '../src/index.ts';
import { accepted, clientOf } from './client.ts';
import { alsoAt, backupOf, eventually, newPostgres, newSqlite, onEachDatabase, opened, serverAt } from './databases.ts';

const ROBOTS_SCORES = [400, 400, 120, 0, -50, -100, -1000];
const passing = strategyOf((context) => legalCardsIn(context)[0] ?? 'Pass');
/** A concession gives up every trick. */
const pool = { run: async (task, input) => (task === 'unlosableTricks' ? 0 : onThisThread.run(task, input)) };

async function club(place, jobs = []) {
  async function run(task, job) {
    if (task !== 'playOtherTable') return 0;
    jobs.push(job);
    return { ...OTHER_TABLE, names: { S: `Robot ${job.table}` }, score_ns: ROBOTS_SCORES[job.table] };
  }
  return serverAt(place, passing, { pool, background: { run } });
}

async function member({ url }, name = '') {
  const client = clientOf(url);
  accepted(await client.post('player', { name }));
  return client;
}

const start = async (client, body = {}) => client.settle(accepted(await client.post('start-daily', body)));

/** Plays the next board: passed out for 0, or 1NT with no tricks for -350 (-700 when vulnerable). */
async function play(client, call, { hint = false } = {}) {
  let state = await start(client);
  if (state.phase === 'finished') state = await client.settle(accepted(await client.act('next-board', state)));
  if (hint) state = accepted(await client.act('hint', state));
  state = await client.settle(accepted(await client.act('make-call', state, { call })));
  return state.phase === 'finished' ? state : accepted(await client.act('claim', state, { tricks: 0 }));
}

const dayOf = (client, query = {}) =>
  eventually(async () => {
    const daily = accepted(await client.get('daily', query));
    expect(daily.waiting).toBe(0);
    return daily;
  });

const people = ({ standings }) => standings.filter(({ robots }) => !robots);

function setClock(time) {
  vi.setSystemTime(time);
  onTestFinished(() => vi.useRealTimers());
}

const linesIn = (bytes) =>
  Buffer.from(bytes)
    .toString()
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
const fileOf = (entries) =>
  allSteps(
    writingFile(
      entries.flatMap((entry) => allSteps(writingLine(entry))),
      '',
    ),
  );
const gamesIn = (bytes) => linesIn(bytes).flatMap(({ game }) => game ?? []);

// A run that crossed midnight would deal twice.
const NOON = new Date(2031, 4, 6, 12);

onEachDatabase((newPlace) => {
  test('players are scored against one another and the robots, on only the boards that they have finished', async () => {
    setClock(NOON);
    const jobs = [];
    const server = await club(await newPlace(), jobs);
    const [ann, bob, cy] = [await member(server, '<b>Ann</b>'), await member(server), await member(server, 'Cy')];
    await start(ann, { system: 'acol' });
    const first = await play(ann, 'Pass');
    await play(ann, '1NT');

    const begun = await start(bob);
    expect(await dayOf(bob)).toMatchObject({ entry: { name: 'Player 2', boards: 0 }, standings: [] });
    expect(await dayOf(clientOf(server.url))).toMatchObject({ day: '2031-05-06', entry: null, standings: [] });
    for (const route of ['traveller', 'export', 'analysis', 'review']) {
      expect((await bob.get(route, { game_id: begun.game_id, board: 1 })).status, route).toBe(403);
      expect((await bob.get(route, { game_id: begun.game_id, board: 2 })).status, route).toBe(404);
    }
    expect(begun.running_score).toMatchObject({ points: 0, top: 0 });

    expect((await play(bob, '1NT', { hint: true })).deal).toBe(first.deal);
    await play(cy, 'Pass');
    const onOneBoard = await dayOf(bob);
    expect(onOneBoard.standings.map(({ rank, name, points }) => [rank, name, points])).toEqual([
      [1, 'Robot 0', 17],
      [1, 'Robot 1', 17],
      [3, 'Robot 2', 14],
      [4, 'Robot 3', 10],
      [4, '<b>Ann</b>', 10],
      [4, 'Cy', 10],
      [7, 'Robot 4', 6],
      [8, 'Robot 5', 4],
      [9, 'Player 2', 2],
      [10, 'Robot 6', 0],
    ]);
    await play(ann, 'Pass');
    expect(await dayOf(bob)).toEqual(onOneBoard);
    expect(people(await dayOf(ann))).toMatchObject([
      { table: 0, rank: 5, boards: 3, points: 10 + 2 + 7, top: 18 + 14 + 14 },
      { name: 'Cy', rank: null, boards: 1, assisted: 0 },
      { name: 'Player 2', rank: null, boards: 1, assisted: 1 },
    ]);

    const traveller = accepted(await ann.get('traveller', { game_id: first.game_id, board: 1 }));
    expect(traveller.running_score).toMatchObject({ points: 19, top: 46 });
    expect(traveller.tables.slice(8)).toMatchObject([
      { names: { S: 'Player 2' }, contract: '1NT', score_ns: -350, points: 2, assisted: true },
      { names: { S: 'Cy' }, contract: 'Pass', points: 10, assisted: false },
    ]);
    expect(jobs).toHaveLength(3 * 7);
    expect(jobs.filter(({ systems }) => systems)).toEqual([]);
  });

  test('results outlast a deleted game, a joined player and a restore, and no second attempt counts', async () => {
    setClock(NOON);
    const [place, elsewhere] = [await newPlace(), await newPlace()];
    const server = await club(place);
    const [ann, peeker, bob] = [await member(server, 'Ann'), await member(server), await member(server, 'Bob')];
    await play(peeker, '1NT');
    vi.setSystemTime(NOON.getTime() + 1000);
    const { deal } = await play(ann, 'Pass');
    await play(ann, 'Pass');
    const token = new URL(accepted(await ann.post('player')).link).hash.slice(1);
    accepted(await peeker.post('open-link', { token, games_here: 'join' }));
    expect(await start(peeker)).toMatchObject({ board: 2 });

    const bobs = await play(bob, 'Pass');
    for (const route of ['undo', 'replay-board'])
      expect((await bob.act(route, bobs)).body.code).toBe('nothing-to-undo');
    expect(bobs.can_undo).toBe(false);
    const file = await bob.saveGames();
    accepted(await bob.post('delete-game', { game_id: bobs.game_id }));
    accepted(await bob.openGames(file));
    expect(await bob.post('start-daily')).toMatchObject({ status: 409, body: { code: 'already-played' } });
    const before = await dayOf(bob);
    expect(before.entry).toEqual({ game_id: null, name: 'Bob', boards: 1 });
    expect(people(before).map(({ name, points }) => [name, points])).toEqual([
      ['Bob', 9],
      ['Ann', 2],
    ]);

    // The other database has dealt the same day for itself.
    const restored = await club(elsewhere);
    expect((await play(await member(restored), 'Pass')).deal).not.toBe(deal);
    await restore(elsewhere, [(await backupOf(place)).split('\n')]);
    expect(await dayOf(alsoAt(restored, bob))).toEqual(before);
    expect((await play(alsoAt(restored, ann), 'Pass')).deal).toBe((await play(ann, 'Pass')).deal);
  });
});

describe.skipIf(noPostgres)('servers that share PostgreSQL', () => {
  test('deal a day once, play its robots once, and give each player one game', async () => {
    setClock(NOON);
    const [place, jobs] = [await newPostgres(), []];
    const [one, two] = [await club(place, jobs), await club(place, jobs)];
    const players = [await member(one), await member(one), await member(one)];
    const tabs = players.map((player) => [player, player, alsoAt(two, player), alsoAt(two, player)]);
    const games = await Promise.all(tabs.map((each) => Promise.all(each.map((tab) => start(tab)))));
    expect(games.map((each) => new Set(each.map(({ game_id }) => game_id)).size)).toEqual([1, 1, 1]);
    expect(new Set(games.flat().map(({ hands }) => hands.S.join())).size).toBe(1);
    for (const [index, each] of tabs.entries()) await play(each[index], 'Pass');
    const names = people(await dayOf(players[0])).map(({ name }) => name);
    expect(names).toEqual(['Player 1', 'Player 2', 'Player 3']);
    expect(jobs).toHaveLength(7);
    const db = await opened(place);
    expect(await db.selectFrom('daily_sets').select('id').execute()).toHaveLength(1);
    expect(await db.selectFrom('games').select('id').execute()).toHaveLength(3);
  });
});

test('a game begun before midnight is finished after it, and the new day has new boards', async () => {
  setClock(new Date(2031, 4, 6, 23, 59));
  const server = await club(newSqlite());
  const [ann, bob] = [await member(server), await member(server)];
  let state = await play(ann, 'Pass');
  const deals = [state.deal];
  vi.setSystemTime(new Date(2031, 4, 7, 0, 1));
  while (!state.game_over) {
    state = await ann.playOut(accepted(await ann.act('next-board', state)));
    deals.push(state.deal);
  }
  deals.push((await play(ann, 'Pass')).deal);
  expect(new Set(deals).size).toBe(9);
  expect(await dayOf(ann, { day: '2031-05-06' })).toMatchObject({
    today: '2031-05-07',
    entry: { game_id: state.game_id, boards: 8 },
    days: ['2031-05-07', '2031-05-06'],
  });
  expect(await dayOf(bob, { day: '2031-05-06' })).toMatchObject({ entry: null, standings: [] });
  expect((await bob.get('daily', { day: '2031-02-30' })).status).toBe(400);
});

test('a saved file holds only finished boards, opens in a browser, and adds nothing to the day', async () => {
  setClock(NOON);
  const server = await club(newSqlite());
  const [ann, bob] = [await member(server), await member(server, 'Bob')];
  await play(bob, '1NT');
  await start(ann);
  expect(gamesIn(await ann.saveGames())).toEqual([]);
  const first = await play(ann, 'Pass');
  const second = await ann.settle(accepted(await ann.act('next-board', first)));
  const standings = await dayOf(ann);
  const bytes = await ann.saveGames();
  const [saved] = gamesIn(bytes);
  expect(formatDeal(saved.settings.firstBoard.deal)).toBe(first.deal);
  expect(JSON.stringify(saved).match(/"deal":\{/g)).toHaveLength(1);
  expect(JSON.stringify(saved)).not.toContain('Bob');
  expect(accepted(await ann.openGames(bytes)).games).toMatchObject({ unchanged: 1, added: 0 });

  const browser = playerAt(await browserPlace(), { strategy: passing });
  await expect(browser.call('startDaily', {})).rejects.toMatchObject({ code: 'needs-server' });
  await browser.call('openGames', { bytes });
  const copy = await browser.state(first);
  expect(copy.running_score).toMatchObject({ boards: 1, points: 7, top: 14, waiting: 0 });
  const onward = await browser.settle(await browser.act('nextBoard', copy));
  expect(onward.hands.S).not.toEqual(second.hands.S);
  await browser.settle(await browser.act('makeCall', onward, { call: 'Pass' }));
  const back = (await browser.call('saveGames', {})).bytes;
  expect(accepted(await ann.openGames(back)).games).toMatchObject({ copied: 1, updated: 0 });

  const forged = linesIn(back).map((entry) => {
    if (entry.game) entry.game.settings.daily = { set: 'any', day: first.day };
    return entry;
  });
  expect((await ann.openGames(fileOf(forged))).body.code).toBe('bad-file');
  expect(await ann.state(second)).toMatchObject({ version: second.version, hands: second.hands });
  expect(await dayOf(ann)).toEqual(standings);
});
