import { expect, it } from 'vitest';
import { batched } from '../src/database/batcher.ts';

it('does together what is asked together, and survives a batch that fails', async () => {
  const batches = [];
  const double = batched(async (items) => {
    batches.push(items);
    if (items.includes(0)) throw new Error('failed');
    return items.map((item) => 2 * item);
  });
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
  expect((await Promise.allSettled([0, 4].map(double))).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await double(5)).toBe(10);
  expect(batches).toEqual([[1, 2, 3], [0, 4], [5]]);
});
