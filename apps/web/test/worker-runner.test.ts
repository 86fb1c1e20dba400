import { InputError } from '@tenace/domain';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WorkerRunner } from '../src/hosts/browser/worker-runner.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each task takes as many milliseconds as its input says, and gives the number of its worker. */
function runnerWith(options) {
  const workers = [];
  function start() {
    const worker = { done: [], isEnded: false };
    const number = workers.push(worker);
    return {
      async perform(_task, ms) {
        worker.done.push(ms);
        if (ms === 'fault') throw new Error('fault');
        await new Promise((resolve) => setTimeout(resolve, ms));
        return ms === 0 ? { badInput: 'No time' } : { output: number };
      },
      end: () => Object.assign(worker, { isEnded: true }),
    };
  }
  const runner = new WorkerRunner({ start, most: 1, ...options });
  return { workers, run: (ms, signal) => runner.run('solveTable', ms, { signal }).catch((error) => error) };
}

it('starts no more workers than it may, keeps the order, and ends them once idle', async () => {
  const { workers, run } = runnerWith({ most: 2, idleMs: 1000 });
  const outputs = Promise.all([run(100), run(30), run(20), run(10)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await outputs).toEqual([1, 2, 2, 2]);
  expect(workers).toEqual([
    { done: [100], isEnded: false },
    { done: [30, 20, 10], isEnded: false },
  ]);
  await vi.advanceTimersByTimeAsync(100);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true]);
});

it.each([
  ['keeps the worker of an aborted task that ends soon', 1000, 1],
  ['ends the worker of an aborted task that runs on', 60_000, 2],
])('%s', async (_, ms, nextWorker) => {
  const { workers, run } = runnerWith();
  const wanted = new AbortController();
  const aborted = Promise.all([run(ms, wanted.signal), run(7, wanted.signal)]);
  const next = run(5);
  wanted.abort('undone');
  expect(await aborted).toEqual(['undone', 'undone']);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await next).toBe(nextWorker);
  expect(workers.flatMap(({ done }) => done)).toEqual([ms, 5]);
  expect(workers[0].isEnded).toBe(nextWorker === 2);
});

it('passes on bad input, and replaces a worker after a fault', async () => {
  const { run } = runnerWith();
  const outputs = Promise.all([run(0), run(1), run('fault'), run(1)]);
  await vi.advanceTimersByTimeAsync(10);
  expect(await outputs).toEqual([expect.any(InputError), 1, new Error('fault'), 2]);
});
