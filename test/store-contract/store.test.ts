import { expect, test } from 'vitest';
import { pageOf } from '../../packages/app/src/shared/page-of.ts';
import { onEachStore } from './stores.ts';

const at = (day) => `2026-01-${String(day).padStart(2, '0')}T00:00:00.000Z`;
const call = (move) => ({ kind: 'move', move });
const progress = (version, day = 1, id = 'game') => ({
  version,
  robotOnTurn: false,
  summary: { game_id: id, version, game_over: false },
  updated_at: at(day),
});
const record = (player, id = 'game', day = 1) => ({ id, player, settings: { mode: 'imps' }, created_at: at(day) });
const mistake = (mistake_id, day, coach_version = 1, words = '') => ({
  mistake: { mistake_id, game_id: 'game', words },
  coach_version,
  created_at: at(day),
});
const all = async (items) => (await pageOf(items)).items;
const NO_EXTRAS = { tables: [], pars: [], reviews: [], mistakes: [] };
const AWKWARD = { name: "Zoë's ♠ 🂡 \\ $1 ?'); --", files: { 'a\0.yaml': '\0\ud800' } };

onEachStore((newPlace) => {
  async function withGame() {
    const place = await newPlace();
    const store = place.connect();
    await store.games.create(record(place.player), progress(0));
    return { ...place, ...store };
  }

  test('of moves made at one version just one is saved, and none at any other', async () => {
    const { games, connect, player } = await withGame();
    const rivals = [games, games, connect().games, connect().games];
    const actions = ['1C', '1D', '1H', '1S'].map(call);
    const saved = await Promise.all(rivals.map((each, n) => each.append('game', progress(1, 2), actions[n])));
    expect(saved.filter(Boolean)).toHaveLength(1);
    expect(await games.append('game', progress(3), call('X'))).toBe(false);
    expect(await games.append('none', progress(1), call('X'))).toBe(false);
    expect(await games.actionsSince('game', 0)).toEqual([actions[saved.indexOf(true)]]);
    expect(await games.versionsOf(['game', 'none'])).toEqual(new Map([['game', 1]]));
    expect(await games.find('game')).toEqual({ ...record(player), updated_at: at(2) });
    expect([await games.find('none'), await games.ownerOf('none')]).toEqual([null, null]);
    expect(await games.ownerOf('game')).toBe(player);
  });

  test("a player's games are listed by start, and by last move", async () => {
    const { games, player, other } = await withGame();
    for (const [id, day, owner] of [
      ['third', 3, player],
      ['second', 2, player],
      ['theirs', 4, other],
    ])
      await games.create(record(owner, id, day), progress(0, day, id));
    await games.append('game', progress(1, 9), call('1C'));
    expect((await all(games.startedBy(player))).map(({ id }) => id)).toEqual(['third', 'second', 'game']);
    const summaries = await all(games.summariesOf(player));
    expect(summaries.map(({ game_id }) => game_id)).toEqual(['game', 'third', 'second']);
    expect(summaries[0]).toEqual({ ...progress(1).summary, updated_at: at(9) });
  });

  test("the first of a board's results stands", async () => {
    const { results } = await withGame();
    for (const [board, table, score_ns] of [
      [10, 0, 90],
      [2, 1, -420],
      [2, 1, 50],
      [2, 0, 0],
    ])
      await results.saveTable('game', board, table, { score_ns });
    for (const [board, par] of [
      [1, null],
      [1, 140],
      [2, 50],
      [3, -100],
    ])
      await results.savePar('game', board, par);
    expect((await results.robotScores('game')).map(({ board, table, score_ns }) => [board, table, score_ns])).toEqual([
      [2, 0, 0],
      [2, 1, -420],
      [10, 0, 90],
    ]);
    expect([...(await results.tablesOf('game', 2))]).toEqual([
      [0, { score_ns: 0 }],
      [1, { score_ns: -420 }],
    ]);
    expect(await results.parsOf('game', [1, 3, 4])).toEqual(
      new Map([
        [1, null],
        [3, -100],
      ]),
    );
    expect(await results.parsOf('game', [])).toEqual(new Map());
  });

  test('a part of a review is replaced only by a later coach', async () => {
    const { reviews } = await withGame();
    const part = (coach_version, N) => ({ id: 'part', coach_version, part: { names: { N } } });
    for (const each of [part(1, 'a'), part(2, 'b'), part(2, 'c'), part(1, 'd')]) await reviews.save('game', each);
    expect(await reviews.find(['part', 'none'])).toEqual(new Map([['part', part(2, 'b')]]));
  });

  test('mistakes are listed once, newest first, and only their player removes them', async () => {
    const { mistakes, player, other } = await withGame();
    for (const each of [mistake('b', 2), mistake('a', 1), mistake('c', 3), mistake('a', 4)]) await mistakes.add(each);
    await mistakes.add(mistake('call.d', 5));
    for (const [id, version] of [
      ['b', 2],
      ['c', 1],
      ['gone', 2],
    ])
      await mistakes.revise({ mistake: mistake(id, 9, version, 'new').mistake, coach_version: version });
    expect(await mistakes.listOf(player, 'cards', 2)).toEqual({
      mistakes: [mistake('c', 3).mistake, mistake('b', 2, 2, 'new').mistake],
      total: 3,
    });
    expect(await mistakes.listOf(player, 'calls', 2)).toEqual({ mistakes: [mistake('call.d', 5).mistake], total: 1 });
    expect(await mistakes.listOf(other, 'cards', 2)).toEqual({ mistakes: [], total: 0 });
    const removed = [];
    for (const who of [other, player, player]) removed.push(await mistakes.remove(who, 'a'));
    expect(removed).toEqual([false, true, false]);
  });

  test("a system is its player's alone, any text is only data, and of two edits one wins", async () => {
    const { systems, connect, player, other } = await withGame();
    const first = { system_id: 'mine', ...AWKWARD, version: 1, updated_at: at(1), earlier: [] };
    expect([await systems.create(player, first), await systems.create(other, first)]).toEqual([true, false]);
    await systems.create(player, { ...first, system_id: 'later', updated_at: at(2) });
    expect(await systems.find(player, 'mine')).toEqual(first);
    expect([await systems.find(other, 'mine'), await systems.find(player, 'no\0such')]).toEqual([null, null]);
    expect([await systems.ownerOf('mine'), await systems.ownerOf('none')]).toEqual([player, null]);

    const edits = ['A', 'B'].map((name) => ({ ...first, name, version: 2, updated_at: at(3), earlier: ['stamp'] }));
    const saved = await Promise.all(edits.map((edit) => connect().systems.replace(edit)));
    expect(saved.toSorted()).toEqual([false, true]);
    expect(await systems.find(player, 'mine')).toEqual(edits[saved.indexOf(true)]);
    expect((await systems.summariesOf(player)).map(({ system_id }) => system_id)).toEqual(['mine', 'later']);
    await systems.delete('mine');
    expect(await systems.summariesOf(player)).toEqual([
      { system_id: 'later', name: AWKWARD.name, version: 1, updated_at: at(2) },
    ]);
  });

  test('a pack is kept once', async () => {
    const { packs } = await withGame();
    await Promise.all([packs.keep('hash', '{}'), packs.keep('hash', '{}')]);
    expect([await packs.read('hash'), await packs.read('none')]).toEqual(['{}', null]);
  });

  test('a game from a file is added whole or not at all, and its log is read from any version', async () => {
    const { connect, player } = await newPlace();
    const { games, transfers } = connect();
    const actions = Array.from({ length: 600 }, (_, index) => call(String(index)));
    const game = record(player);
    const log = (since, to) => ({ since, actions: actions.slice(since ?? 0, to), progress: progress(to) });
    const extras = {
      tables: [{ board: 1, table: 0, record: { score_ns: 70 } }],
      pars: [{ board: 1, par: null }],
      mistakes: [mistake('a', 1, 2)],
    };
    const reviews = [{ id: 'part', coach_version: 2, part: {} }];
    expect(await transfers.add({ ...NO_EXTRAS, game, log: log(null, 590) })).toBe(true);
    for (const since of [null, 589, 591])
      expect(await transfers.add({ ...extras, reviews, game, log: log(since, 599) })).toBe(false);
    expect({ ...(await transfers.extrasOf('game')), reviews: await transfers.reviewsOf('game') }).toEqual(NO_EXTRAS);

    expect(await transfers.add({ ...extras, reviews, game, log: log(590, 599) })).toBe(true);
    expect(await transfers.add({ ...extras, reviews, game, pars: [{ board: 1, par: 50 }] })).toBe(true);
    expect(await games.append('game', progress(600), actions[599])).toBe(true);
    expect([await transfers.extrasOf('game'), await transfers.reviewsOf('game')]).toEqual([extras, reviews]);
    for (const since of [0, 300, 590, 595, 599, 600]) {
      expect(await games.actionsSince('game', since)).toEqual(actions.slice(since));
      for (const most of [1, 4, 290, 1000])
        expect(await games.actionsSince('game', since, most)).toEqual(actions.slice(since, since + most));
    }
  });

  test('what is worked out for a game after it has been deleted is dropped', async () => {
    const { games, results, reviews, mistakes, transfers, player } = await withGame();
    await games.create(record(player, 'kept'), progress(0, 1, 'kept'));
    const listed = { ...mistake('a', 1), mistake: { mistake_id: 'a', game_id: 'kept' } };
    await mistakes.add(listed);
    await games.delete('game');
    const part = { id: 'part', coach_version: 1, part: {} };
    await reviews.save('game', part);
    await results.saveTable('game', 1, 0, { score_ns: 0 });
    await results.savePar('game', 1, 0);
    await mistakes.add(mistake('b', 1));
    await mistakes.revise(mistake('a', 1, 2));
    expect(await transfers.add({ ...NO_EXTRAS, game: record(player), reviews: [part] })).toBe(false);
    expect({ ...(await transfers.extrasOf('game')), reviews: await transfers.reviewsOf('game') }).toEqual(NO_EXTRAS);
    expect((await mistakes.listOf(player, 'cards', 9)).mistakes).toEqual([listed.mistake]);
  });

  test("a long game's lists are read whole, and deleted whole", async () => {
    const { games, transfers, player } = await withGame();
    const many = (count, itemAt) => Array.from({ length: count }, (_, index) => itemAt(1000 + index));
    const extras = {
      tables: [],
      pars: many(260, (board) => ({ board, par: 0 })),
      mistakes: many(260, (id) => mistake(String(id), 1)),
    };
    const reviews = many(260, (id) => ({ id: String(id), coach_version: 1, part: {} }));
    const log = { since: 0, actions: many(2100, call), progress: progress(2100) };
    await transfers.add({ ...extras, reviews, log, game: record(player) });
    expect([await transfers.extrasOf('game'), await transfers.reviewsOf('game')]).toEqual([extras, reviews]);
    await games.delete('game');
    expect({ ...(await transfers.extrasOf('game')), reviews: await transfers.reviewsOf('game') }).toEqual(NO_EXTRAS);
    expect([await games.find('game'), await games.actionsSince('game', 0)]).toEqual([null, []]);
  });

  test('hundreds of games that began at one moment are each listed once', async () => {
    const { games, player } = await withGame();
    const ids = Array.from({ length: 260 }, (_, index) => String(index));
    await Promise.all(ids.map((id) => games.create(record(player, id), progress(0, 1, id))));
    const expected = [...ids, 'game'].sort();
    expect((await all(games.startedBy(player))).map(({ id }) => id).sort()).toEqual(expected);
    expect((await all(games.summariesOf(player))).map(({ game_id }) => game_id).sort()).toEqual(expected);
  });
});
