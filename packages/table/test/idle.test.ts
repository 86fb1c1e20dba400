import { expect, it, onTestFinished, vi } from 'vitest';
import { makeCall } from '../src/index.ts';
import { firstLegal, setUp } from './helpers.ts';

const MINUTE = 60_000;

it('lets an idle game leave memory, and brings it back as it was', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now());
  onTestFinished(() => vi.useRealTimers().restoreAllMocks());
  const { tables, robots, start } = setUp(firstLegal);
  const [idle, busy] = [await start({ id: 'idle', seat: 'N' }), await start({ id: 'busy', seat: 'N' })];
  // A page left open must not keep its game in memory.
  const heard = [];
  tables.watch('idle', ({ version }) => heard.push(version));

  vi.advanceTimersByTime(9 * MINUTE);
  await tables.act(busy, 0, makeCall('1C'));
  await robots.idle();
  expect(tables.gamesInMemory).toBe(2);
  vi.advanceTimersByTime(2 * MINUTE);
  expect(tables.gamesInMemory).toBe(1);
  vi.advanceTimersByTime(10 * MINUTE);
  expect(tables.gamesInMemory).toBe(0);

  const back = await tables.open('idle');
  expect(back).toEqual(idle);
  await tables.act(back, 0, makeCall('1C'));
  await robots.idle();
  expect(heard).toContain(1);
});
