import { expect, it } from 'vitest';
import { KeyedLimiter } from '../src/index.ts';

it("keeps a key's jobs in order, and moving after one fails", async () => {
  const limiter = new KeyedLimiter(1);
  const order = [];
  const job = (name) => async () => {
    order.push(name);
    if (name === 'a1') throw new Error('failed');
  };
  await Promise.allSettled(['a1', 'a2', 'a3', 'b1'].map((name) => limiter.run(name[0], job(name))));
  expect(order).toEqual(['a1', 'b1', 'a2', 'a3']);
});
