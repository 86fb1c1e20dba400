import { expect, test } from 'vitest';
import { eventually } from '../../apps/server/test/databases.ts';
import { strategyOf } from '../../packages/table/test/helpers.ts';
import { coachBlaming, NEVER, notrump, playerAt, TWO_TRICKS } from './application.ts';
import { browserPlace, onEachStore } from './stores.ts';

const tally = (counts = {}) => ({ added: 0, updated: 0, unchanged: 0, copied: 0, ...counts });
const carry = async (from, to) => to.call('openGames', await from.call('saveGames', {}));
const versionsAt = async (player) =>
  (await player.call('listGames', {})).games.map(({ version }) => version).sort((a, b) => a - b);
const blaming = { runners: { review: coachBlaming(['S7', 'S6']) } };

/** A tablet with a finished duplicate board, a game in play on the player's own system, and a review. */
async function usedTablet() {
  const tablet = playerAt(await browserPlace(), blaming);
  const system = await tablet.call('saveSystem', { name: 'Zoë’s 🂡', files: notrump('12-14') });
  const inPlay = await tablet.start({ seat: 'N', seed: 2, systems: { NS: system.system_id } });
  const reviewed = await tablet.start({ mode: 'imps', board: { ...TWO_TRICKS, event: 'Café' } });
  await tablet.call('review', { game_id: reviewed.game_id });
  await eventually(async () => expect((await tablet.call('history', {})).waiting).toBe(false));
  return { tablet, system, inPlay, reviewed };
}

onEachStore((newPlace) => {
  test('a file brings everything, needs no work redone, and opened again doubles nothing', async () => {
    const { tablet, system, inPlay, reviewed } = await usedTablet();
    const there = playerAt(await newPlace(), { runners: { review: NEVER, background: NEVER } });
    const file = await tablet.call('saveGames', { page: { settings: '{"speed":"slow ♠"}' } });
    expect(await there.call('openGames', file)).toEqual({
      games: tally({ added: 2 }),
      systems: tally({ added: 1 }),
      drafts: tally(),
      mistakes: 2,
      attempts: 0,
      page: { settings: '{"speed":"slow ♠"}' },
    });
    const again = { games: tally({ unchanged: 2 }), systems: tally({ unchanged: 1 }), mistakes: 0 };
    expect(await there.call('openGames', file)).toMatchObject(again);
    expect(await carry(there, tablet)).toMatchObject(again);

    const asks = [
      ...['listGames', 'history', 'listSystems'].map((name) => [name, {}]),
      ['getSystem', system],
      ...['getState', 'meanings'].map((name) => [name, { game_id: inPlay.game_id }]),
      ...['review', 'traveller', 'exportBoards'].map((name) => [name, { game_id: reviewed.game_id }]),
    ];
    for (const [name, input] of asks)
      expect(await there.call(name, input), name).toEqual(await tablet.call(name, input));
    const cardsAt = async (player) =>
      (await player.call('listMistakes', {})).mistakes.map(({ decision }) => decision.card).sort();
    expect(await cardsAt(there)).toEqual(['S6', 'S7']);
  });

  test('a game follows whichever place has played on, and is kept both ways when both have', async () => {
    const tablet = playerAt(await browserPlace());
    const there = playerAt(await newPlace());
    const start = await tablet.start({ seat: 'N', seed: 2 });
    await carry(tablet, there);
    const { states } = there.listen(start);
    const further = await tablet.settle(await tablet.move(start));
    expect((await carry(there, tablet)).games).toEqual(tally({ unchanged: 1 }));
    expect((await carry(tablet, there)).games).toEqual(tally({ updated: 1 }));
    await eventually(() => expect(states.at(-1)).toEqual(further));

    const [here, undone] = [await tablet.settle(await tablet.move(further)), await there.act('undo', further)];
    expect((await carry(tablet, there)).games).toEqual(tally({ copied: 1 }));
    expect((await carry(tablet, there)).games).toEqual(tally({ unchanged: 1 }));
    expect(await there.state(start)).toEqual(undone);
    // The copy has another id, and is still known for the tablet's game.
    const last = await tablet.settle(await tablet.move(here));
    expect((await carry(tablet, there)).games).toEqual(tally({ updated: 1 }));
    expect((await carry(there, tablet)).games).toEqual(tally({ unchanged: 1, copied: 1 }));
    for (const player of [tablet, there]) expect(await versionsAt(player)).toEqual([undone.version, last.version]);
  });

  test("two players who open one file each get their own, and neither touches the other's", async () => {
    const { tablet, inPlay } = await usedTablet();
    const place = await newPlace();
    const [first, second] = [playerAt(place), playerAt(place, { player: place.other, runners: { review: NEVER } })];
    await carry(tablet, first);
    await tablet.settle(await tablet.move(inPlay));
    expect(await carry(tablet, second)).toMatchObject({ games: { added: 2 }, systems: { added: 1 }, mistakes: 2 });
    expect(await carry(tablet, second)).toMatchObject({ games: { unchanged: 2 }, systems: { unchanged: 1 } });
    expect(await first.state(inPlay)).toEqual(inPlay);
    const [{ game_id }] = (await second.call('listMistakes', {})).mistakes;
    expect((await second.call('review', { game_id })).decisions).toHaveLength(2);
    await expect(first.state({ game_id })).rejects.toMatchObject({ code: 'no-such-game' });
  });

  test('tabs that open a file at once add it once', async () => {
    const file = await (await usedTablet()).tablet.call('saveGames', {});
    const place = await newPlace();
    const tabs = [playerAt(place), playerAt(place), playerAt(place)];
    const opened = await Promise.all(tabs.map((tab) => tab.call('openGames', file)));
    expect(opened.reduce((sum, { games, systems }) => sum + games.added + systems.added, 0)).toBe(3);
    expect(await versionsAt(tabs[0])).toHaveLength(2);
    expect((await tabs[0].call('listSystems', {})).systems).toHaveLength(1);
  });
});

test('robots that chose differently after a save make no second game', async () => {
  const [one, other] = [await browserPlace(), await browserPlace()];
  const thinking = playerAt(one, { strategy: strategyOf(NEVER.run) });
  const start = await thinking.call('startGame', { seat: 'E', seed: 2 });
  const [tablet, laptop] = [playerAt(one), playerAt(other, { strategy: strategyOf(() => '1C') })];
  await carry(thinking, laptop);
  for (const player of [tablet, laptop]) {
    const { states } = player.listen(start);
    await eventually(() => expect(states.at(-1).version).toBe(1));
  }
  expect((await carry(tablet, laptop)).games).toEqual(tally({ unchanged: 1 }));
});

test('a card that was taken off the practice list does not come back with a file', async () => {
  const { tablet, reviewed } = await usedTablet();
  const laptop = playerAt(await browserPlace(), blaming);
  const before = await tablet.call('saveGames', {});
  await tablet.call('deleteMistake', (await tablet.call('listMistakes', {})).mistakes[0]);
  expect((await tablet.call('openGames', before)).mistakes).toBe(0);
  await carry(tablet, laptop);
  await laptop.call('review', { game_id: reviewed.game_id });
  for (const player of [tablet, laptop]) expect((await player.call('listMistakes', {})).total).toBe(1);
});

test('a system follows whichever place has edited it, and is kept both ways when both have', async () => {
  const [tablet, laptop] = [playerAt(await browserPlace()), playerAt(await browserPlace())];
  const { system_id } = await tablet.call('saveSystem', { name: 'Mine', files: notrump('12-14') });
  const edit = async (player, range) =>
    player.call('saveSystem', { ...(await player.call('getSystem', { system_id })), files: notrump(range) });
  await carry(tablet, laptop);
  await edit(tablet, '13-15');
  await edit(tablet, '14-16');
  expect((await carry(laptop, tablet)).systems).toEqual(tally({ unchanged: 1 }));
  expect((await carry(tablet, laptop)).systems).toEqual(tally({ updated: 1 }));
  expect(await laptop.call('getSystem', { system_id })).toMatchObject({ name: 'Mine', files: notrump('14-16') });

  await edit(tablet, '11-13');
  await edit(laptop, '16-18');
  expect((await carry(tablet, laptop)).systems).toEqual(tally({ copied: 1 }));
  expect((await carry(tablet, laptop)).systems).toEqual(tally({ unchanged: 1 }));
  const { systems } = await laptop.call('listSystems', {});
  expect(await Promise.all(systems.map((each) => laptop.call('getSystem', each)))).toMatchObject([
    { name: 'Mine', files: notrump('16-18') },
    { name: 'Mine (from a file)', files: notrump('11-13') },
  ]);
});
