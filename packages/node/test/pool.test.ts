import { InputError, parseDeal } from '@tenace/domain';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ThreadPool } from '../src/pool.ts';

const EASY = parseDeal('N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432');
const FREAK = parseDeal('N:KT74..Q853.AJ962 .Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853');

function openPool(options = {}) {
  const pool = new ThreadPool({ threads: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

it('runs tasks, and passes bad input back as an InputError', async () => {
  const pool = openPool();
  expect((await pool.run('solveTable', EASY)).N.S).toBe(13);
  await expect(pool.run('solveTable', { ...EASY, N: [] })).rejects.toThrow(InputError);
});

it('stops running and waiting tasks on an abort, and goes on to the next', async () => {
  const pool = openPool();
  await pool.run('solveTable', EASY);
  const signal = AbortSignal.timeout(50);
  const aborted = Promise.allSettled([FREAK, FREAK].map((deal) => pool.run('solveTable', deal, { signal })));
  expect((await pool.run('solveTable', EASY)).E.H).toBe(13);
  expect((await aborted).map(({ reason }) => reason.name)).toEqual(['TimeoutError', 'TimeoutError']);
  await expect(pool.run('solveTable', EASY, { signal })).rejects.toBe(signal.reason);
});

it.each([
  ['keeps the thread of a task that heeds an abort', 'heed', true],
  ['replaces the thread of a task that ignores an abort', 'ignore', false],
])('%s', async (_, manner, kept) => {
  const pool = openPool({ worker: new URL('fixtures/worker.mjs', import.meta.url), graceMs: kept ? 60_000 : 1 });
  const thread = await pool.run('any', {});
  const started = new Int32Array(new SharedArrayBuffer(4));
  const controller = new AbortController();
  const running = pool.run('any', { manner, started }, { signal: controller.signal });
  await vi.waitUntil(() => Atomics.load(started, 0), { timeout: 60_000 });
  controller.abort(new Error('Too slow.'));
  await expect(running).rejects.toThrow('Too slow.');
  expect((await pool.run('any', {})) === thread).toBe(kept);
});

it('gives a thread that is still starting no task to be aborted with', async () => {
  const pool = openPool({ worker: new URL('fixtures/slow-worker.mjs', import.meta.url), graceMs: 1 });
  const controller = new AbortController();
  const aborted = pool.run('any', {}, { signal: controller.signal });
  controller.abort(new Error('Too slow.'));
  await expect(aborted).rejects.toThrow('Too slow.');
  expect(await pool.run('any', {})).toBe(1);
});

it('rejects unfinished and later tasks once closed', async () => {
  const pool = openPool();
  await pool.run('solveTable', EASY);
  const unfinished = Promise.allSettled([FREAK, FREAK].map((deal) => pool.run('solveTable', deal)));
  await pool.close();
  expect((await unfinished).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(pool.run('solveTable', EASY)).rejects.toThrow('closed');
});

it('runs waiting tasks in the order that they came', async () => {
  const pool = openPool();
  const done = [];
  const places = Array.from({ length: 12 }, (_, place) => place);
  const { signal } = new AbortController();
  await Promise.all(
    places.map((place) =>
      pool.run('solveTable', EASY, { signal: AbortSignal.any([signal]) }).then(() => done.push(place)),
    ),
  );
  expect(done).toEqual(places);
});
