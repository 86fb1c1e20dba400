import { expect, test } from 'vitest';
import { eventually } from '../../apps/server/test/databases.ts';
import { strategyOf } from '../../packages/table/test/helpers.ts';
import { coachBlaming, NEVER, notrump, playerAt, TWO_TRICKS } from './application.ts';
import { onEachStore } from './stores.ts';

onEachStore((newPlace) => {
  test("a duplicate board on the player's own system is played, scored, and found again after a restart", async () => {
    const place = await newPlace();
    const before = playerAt(place);
    const { system_id } = await before.call('saveSystem', { name: 'Weak', files: notrump('12-14') });
    const start = await before.start({ mode: 'imps', board_count: 1, seed: 1, systems: { NS: system_id } });
    const { game_id, version } = await before.playOut(start);
    await before.call('deleteSystem', { system_id });
    await eventually(async () => expect((await before.call('history', {})).waiting).toBe(false));
    await before.app.stop();

    const after = playerAt(place, { runners: { background: NEVER } });
    expect(await after.state(start)).toMatchObject({ version, game_over: true, systems: { NS: 'Weak' } });
    expect((await after.call('listGames', {})).games).toMatchObject([{ game_id, version, phase: 'finished' }]);
    expect((await after.call('history', { skip: 0 })).games).toMatchObject([{ boards: [{ par_ns: 140 }] }]);
    expect((await after.call('traveller', { game_id, board: 1 })).tables).toMatchObject([{}, { score_ns: 70 }]);
    const file = await after.call('exportBoards', { game_id });
    expect([file.name, new TextDecoder().decode(file.bytes)]).toEqual([
      'tenace-game.pbn',
      expect.stringContaining('[Deal '),
    ]);
    await expect(playerAt(place, { player: place.other }).state(start)).rejects.toMatchObject({ code: 'no-such-game' });
  });

  test("a move made in a failed robot's place is still marked after a restart, and in a file of saved games", async () => {
    const place = await newPlace();
    const before = playerAt(place, { strategy: strategyOf(() => 'nonsense') });
    const start = await before.start({ seat: 'E', seed: 1 });
    await before.app.stop();
    const [after, elsewhere] = [playerAt(place), playerAt(await newPlace())];
    await elsewhere.call('openGames', await after.call('saveGames', {}));
    const [opened] = (await elsewhere.call('listGames', {})).games;
    for (const state of [await after.state(start), await elsewhere.state(opened)])
      expect(state.fallback_moves).toEqual([{ step: 0, by: 'random' }]);
  });

  test('two tabs that make every move at once lose none, double none, and both see each', async () => {
    const place = await newPlace();
    const tabs = [playerAt(place), playerAt(place)];
    let state = await tabs[0].start({ seed: 2 });
    const heard = tabs.map((tab) => tab.listen(state));
    while (state.phase !== 'finished') {
      const tries = await Promise.allSettled(tabs.map((tab) => tab.move(state)));
      expect(tries.map(({ value, reason }) => value?.version ?? reason.code).sort()).toEqual([
        state.version + 1,
        'stale-version',
      ]);
      state = await tabs[1].settle(await tabs[0].settle(state));
    }
    expect(state.version).toBe(state.auction.length + 52);
    for (const { states, troubles } of heard) {
      await eventually(() => expect(states.at(-1)).toEqual(state));
      const versions = states.map(({ version }) => version);
      expect([versions, troubles]).toEqual([[...new Set(versions)].sort((a, b) => a - b), []]);
    }
  });

  test('a tab that watches a game moves the robots that a closed tab left thinking', async () => {
    const place = await newPlace();
    const [closed, open] = [playerAt(place, { strategy: strategyOf(NEVER.run) }), playerAt(place)];
    const state = await closed.call('startGame', { seat: 'N', seed: 2 });
    const { states } = open.listen(state);
    await eventually(() => expect(states).toHaveLength(1));
    await closed.move(state);
    await eventually(() => expect(states.at(-1)).toMatchObject({ version: 5, is_user_turn: true }));
  });

  test("an earlier coach's review is redone, and the practice list follows without regaining what was taken off", async () => {
    const place = await newPlace();
    const store = place.connect();
    const asEarlier = (found) => ({ ...found, coach_version: 0 });
    const earlier = playerAt(place, {
      runners: { review: coachBlaming(['S7', 'S6'], 'Old words.') },
      store: {
        ...store,
        reviews: { ...store.reviews, save: (game, part) => store.reviews.save(game, asEarlier(part)) },
        mistakes: { ...store.mistakes, add: (found) => store.mistakes.add(asEarlier(found)) },
      },
    });
    const play = [...TWO_TRICKS.play, 'SK', 'ST', 'S5', 'S4', 'SQ', 'H5', 'H2', 'HJ'];
    const listed = async (who) =>
      (await who.call('listMistakes', {})).mistakes.toSorted((a, b) => a.play.length - b.play.length);
    const games = [];
    for (const dealer of ['E', 'N']) {
      const auction = dealer === 'E' ? TWO_TRICKS.auction : ['Pass', ...TWO_TRICKS.auction];
      const { game_id } = await earlier.start({ board: { ...TWO_TRICKS, play, dealer, auction } });
      await earlier.call('review', { game_id });
      games.push(game_id);
    }
    const removed = (await listed(earlier)).find(
      ({ game_id, decision }) => game_id === games[1] && decision.card === 'S6',
    );
    await earlier.call('deleteMistake', removed);

    const later = playerAt(place, { runners: { review: coachBlaming(['S6', 'S5'], 'New words.') } });
    for (const game_id of games) {
      const { decisions } = await later.call('review', { game_id });
      expect(decisions.map(({ reason }) => reason)).toEqual(Array(4).fill('New words.'));
    }
    const cards = (await listed(later)).map(
      ({ game_id, decision }) => `${games.indexOf(game_id)} ${decision.card} ${decision.reason}`,
    );
    expect(cards.sort()).toEqual(['0 S5 New words.', '0 S6 New words.', '1 S5 New words.']);
  });
});
