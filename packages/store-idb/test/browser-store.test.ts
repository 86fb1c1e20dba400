import { deleteDB, openDB } from 'idb';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../../../apps/server/test/databases.ts';
import { playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';
import { MIGRATIONS } from '../src/migrate.ts';

const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });

async function withGame(options = {}) {
  const place = await browserPlace();
  const player = playerAt(place, options);
  return { place, player, state: await player.start({ seat: 'N', seed: 2 }) };
}

test('a tab hears of a move in another without looking', async () => {
  const { place, player, state } = await withGame();
  const { states } = playerAt(place, { lookAgainMs: 3_600_000 }).listen(state);
  await eventually(() => expect(states).toHaveLength(1));
  const moved = await player.settle(await player.move(state));
  await eventually(() => expect(states.at(-1)).toEqual(moved));
});

describe('storage that fails', () => {
  test('when full, refuses the move, keeps no part of it, and takes it once there is room', async () => {
    const { place, player, state } = await withGame();
    const { add } = IDBObjectStore.prototype;
    // A browser finds out only as it commits, after each request has succeeded.
    const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (value) {
      const request = add.call(this, value);
      request.addEventListener('success', () => this.transaction._abort('QuotaExceededError'));
      return request;
    });
    await expect(player.move(state)).rejects.toMatchObject(refusal('storage-full', 'no room'));
    expect((await player.call('listGames', {})).games).toMatchObject([{ version: 0 }]);
    expect(await playerAt(place).state(state)).toEqual(state);
    full.mockRestore();
    expect((await player.move(state)).version).toBe(1);
  });

  test('when blocked, refuses in a sentence, and works once it is allowed', async () => {
    const player = playerAt(await browserPlace());
    const blocked = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    });
    await expect(player.start()).rejects.toMatchObject(refusal('storage-blocked', 'allow this site to store data'));
    blocked.mockRestore();
    expect((await player.start()).phase).toBe('bidding');
  });

  test('when its connection is lost, tells a watcher, and then sends the state again', async () => {
    const { player, state } = await withGame();
    const { states, troubles } = player.listen(state);
    await eventually(() => expect(states).toHaveLength(1));
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    });
    await eventually(() => expect([states, troubles[0]?.code]).toEqual([[state, state], 'storage-blocked']));
  });

  test('when cleared under a game, shows no move as made', async () => {
    const { place, player, state } = await withGame();
    await deleteDB(place.name);
    await expect(player.move(state)).rejects.toMatchObject({ code: 'stale-version' });
    await expect(player.state(state)).rejects.toMatchObject({ code: 'no-such-game' });
  });
});

describe('a migration', () => {
  const addingTo = (mark) => async (_db, transaction) => {
    const packs = transaction.objectStore('packs');
    await packs.put({ hash: 'marks', text: ((await packs.get('marks'))?.text ?? '') + mark });
  };
  const later = (...more) => ({ migrations: [...MIGRATIONS, ...more], openingMs: 60_000 });

  test('runs once and in order, and the games are still there', async () => {
    const { place, state } = await withGame();
    expect(await place.connect(later(addingTo('a'))).packs.read('marks')).toBe('a');
    const store = place.connect(later(addingTo('a'), addingTo('b'), addingTo('c')));
    expect(await store.packs.read('marks')).toBe('abc');
    expect(await playerAt(place, { store }).state(state)).toEqual(state);
  });

  test('that fails leaves the database as it was, for the old release', async () => {
    const { place, player, state } = await withGame();
    const broken = place.connect(later(addingTo('a'), () => Promise.reject(new Error('Broken'))));
    await expect(broken.packs.read('marks')).rejects.toThrow('Broken');
    expect(await player.store.packs.read('marks')).toBeNull();
    expect((await player.move(state)).version).toBe(1);
  });

  test("makes an older release's tab refuse, and write nothing", async () => {
    const { place, player, state } = await withGame();
    const { games } = place.connect(later(addingTo('a')));
    await games.find(state.game_id);
    await expect(player.move(state)).rejects.toMatchObject(refusal('newer-release', 'Reload'));
    expect(await games.actionsSince(state.game_id, 0)).toEqual([]);
  });

  test('that a frozen tab holds up is refused, and runs once that tab has gone', async () => {
    const { place } = await withGame();
    const frozen = await openDB(place.name);
    onTestFinished(() => frozen.close());
    const { packs } = place.connect({ ...later(addingTo('a')), openingMs: 20 });
    await expect(packs.read('marks')).rejects.toMatchObject(refusal('storage-blocked', 'other Tenace tabs'));
    frozen.close();
    await eventually(async () => expect(await packs.read('marks')).toBe('a'));
  });
});
