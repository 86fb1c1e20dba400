import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { strategyOf } from '../../../packages/table/test/helpers.ts';
import { GivingWay } from '../src/limits/giving-way.ts';

test('robots that are all due at once move in order, a few in each turn of the event loop', async () => {
  const moved = [];
  const robot = new GivingWay().of(strategyOf((table) => moved.push(table)));
  for (const round of [0, 1]) {
    const tables = Array.from({ length: 50 }, (_, index) => 50 * round + index);
    const moves = tables.map((table) => robot.bid([], table));
    await nextTurn();
    expect(moved.length).toBeLessThan(20);
    await Promise.all(moves);
    expect(moved.splice(0)).toEqual(tables);
  }
});

test('robots wait while connections keep arriving, but not for good', async () => {
  const moved = [];
  const givingWay = new GivingWay();
  const robot = givingWay.of(strategyOf((table) => moved.push(table)));
  const moves = Array.from({ length: 50 }, (_, table) => robot.bid([], table));
  async function connect(turns) {
    for (let turn = 0; turn < turns; turn++) {
      givingWay.noteConnection();
      await nextTurn();
    }
    return moved.length;
  }
  const first = await connect(1);
  expect(await connect(10)).toBe(first);
  expect(await connect(10)).toBeGreaterThan(first);
  await Promise.all(moves);
});
