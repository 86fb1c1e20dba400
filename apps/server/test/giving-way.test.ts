import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { strategyOf } from '../../../packages/table/test/helpers.ts';
import { givingWay } from '../src/limits/giving-way.ts';

test('robots that are all due at once move in order, a few in each turn of the event loop', async () => {
  const moved = [];
  const robot = givingWay(strategyOf((table) => moved.push(table)));
  for (const round of [0, 1]) {
    const tables = Array.from({ length: 50 }, (_, index) => 50 * round + index);
    const moves = tables.map((table) => robot.bid([], table));
    await nextTurn();
    expect(moved.length).toBeLessThan(20);
    await Promise.all(moves);
    expect(moved.splice(0)).toEqual(tables);
  }
});
