import { expect, test } from 'vitest';
import { playerAt } from './application.ts';
import { attemptAt, MONDAY, solver, TUESDAY } from './problems.ts';
import { browserPlace, onEachStore } from './stores.ts';

onEachStore((newPlace) => {
  test("attempts are each player's own, and the first at an item on a day stands", async () => {
    const { connect, player, other } = await newPlace();
    const { attempts } = connect();
    const many = Array.from({ length: 600 }, (_, count) => attemptAt(`p${count}`, count % 2 ? { day: MONDAY } : {}));
    expect(await attempts.add(player, [...many, { ...many[0], is_right: false }])).toBe(600);
    const again = [attemptAt('p0', { is_right: false }), attemptAt('p0', { day: TUESDAY })];
    expect(await attempts.add(player, again)).toBe(1);
    expect(await attempts.add(other, again)).toBe(2);
    const all = await connect().attempts.of(player);
    expect(all).toHaveLength(601);
    expect(all).toEqual(expect.arrayContaining([many[0], many[599], again[1]]));
    expect(await attempts.of(player, MONDAY)).toHaveLength(300);
  });

  test('two tabs get one problem, and only the first answer counts, whatever is taken back', async () => {
    const place = await newPlace();
    const [one, two] = [solver(playerAt(place)), solver(playerAt(place))];
    const [state, same] = await Promise.all([one.open(), two.open()]);
    expect(same).toEqual(state);
    const { natural, acceptable, skill } = await one.problemAt(state);
    await one.choose(state, natural);
    await expect(two.choose(same, acceptable[0])).rejects.toMatchObject({ code: 'stale-version' });
    const missed = await one.training();
    expect(missed.ratings.find((each) => each.skill === skill)).toMatchObject({ answered: 1 });
    expect(missed.ratings.filter(({ rating }) => rating < 1500)).toHaveLength(1);

    await two.choose(await two.act('undo', await one.settle(state)), acceptable[0]);
    const restarted = solver(playerAt(place));
    expect(await restarted.training()).toEqual(missed);
    expect((await restarted.call('todaysTen', { day: MONDAY })).answers).toMatchObject([{ is_right: false }]);
  });

  test('a file carries ratings and what is due, but no problem as a game, and opened again doubles nothing', async () => {
    const [tablet, there] = [solver(playerAt(await browserPlace())), solver(playerAt(await newPlace()))];
    for (const isRight of [false, true, true]) await tablet.answer(isRight);
    const file = await tablet.call('saveGames', {});
    expect(await there.call('openGames', file)).toMatchObject({ attempts: 3, games: { added: 0 } });
    expect(await there.call('openGames', file)).toMatchObject({ attempts: 0 });
    expect(await there.training(TUESDAY)).toEqual({ ...(await tablet.training(TUESDAY)), due: 1 });

    expect((await there.answer(true)).state.lesson.problem.place).toBe(4);
    expect(await tablet.call('openGames', await there.call('saveGames', {}))).toMatchObject({ attempts: 1 });
    expect(await tablet.training()).toEqual(await there.training());
  });
});
