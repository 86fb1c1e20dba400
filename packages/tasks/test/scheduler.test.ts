import { InputError } from '@tenace/domain';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Scheduler } from '../src/port.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each task takes as many milliseconds as its input says, and gives the number of its worker. */
function runnerWith({ startMs = 0, ...options } = {}) {
  const workers = [];
  async function start() {
    const worker = { done: [], isEnded: false };
    const number = workers.push(worker);
    if (startMs > 0) await new Promise((resolve) => setTimeout(resolve, startMs));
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
  const runner = new Scheduler({ start, threads: 1, graceMs: 1200, ...options });
  const begun = [];
  return {
    runner,
    workers,
    begun,
    run: (ms, signal) => runner.run('solveTable', ms, { signal }).catch((error) => error),
    /** Each is a name whose first letter is the player's, a time, and perhaps a task. */
    ask(...jobs) {
      for (const [name, ms, task = 'reviewCard'] of jobs)
        runner.run(task, ms, { player: name[0], onStart: () => begun.push(name) });
    },
  };
}

it('starts no more workers than it may, keeps the order, and ends them once idle', async () => {
  const { workers, run } = runnerWith({ threads: 2, idleMs: 1000 });
  const outputs = Promise.all([run(100), run(30), run(20), run(10)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await outputs).toEqual([2, 1, 1, 1]);
  expect(workers).toEqual([
    { done: [30, 20, 10], isEnded: false },
    { done: [100], isEnded: false },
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
  await vi.advanceTimersByTimeAsync(1);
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

it("starts robots' moves first, and a player's other work by its urgency", async () => {
  const { ask, begun } = runnerWith();
  ask(['a par', 1, 'parScore'], ['a table', 1, 'playOtherTable'], ['a review', 1], ['a hint', 1, 'hintCard']);
  ask(['a card', 1, 'expertCard'], ['a meanings', 1, 'meanings']);
  await vi.advanceTimersByTimeAsync(10);
  expect(begun).toEqual(['a card', 'a meanings', 'a hint', 'a review', 'a table', 'a par']);

  const shared = runnerWith();
  shared.ask(['a hint', 1, 'hintCard'], ['b call', 1, 'systemCall']);
  await vi.advanceTimersByTimeAsync(10);
  expect(shared.begun).toEqual(['b call', 'a hint']);
});

it('lets no player hold every thread, and starts the spare one only for the others', async () => {
  const { ask, begun, workers } = runnerWith({ threads: 2 });
  ask(['a1', 1000], ['a2', 1000], ['a3', 1000]);
  await vi.advanceTimersByTimeAsync(10);
  expect([begun, workers.length]).toEqual([['a1', 'a2'], 2]);
  ask(['b1', 10], ['b2', 10], ['c1', 10]);
  await vi.advanceTimersByTimeAsync(100);
  expect([begun.slice(2), workers.length]).toEqual([['b1', 'c1', 'b2'], 3]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(begun.at(-1)).toBe('a3');
});

it('can leave the spare thread unstarted until a task runs long', async () => {
  const { ask, begun, workers } = runnerWith({ spareAfterMs: 100 });
  ask(['a1', 50], ['b1', 50], ['a2', 1000], ['b2', 10]);
  await vi.advanceTimersByTimeAsync(190);
  expect([begun, workers.length]).toEqual([['a1', 'b1', 'a2'], 1]);
  await vi.advanceTimersByTimeAsync(20);
  expect([begun.at(-1), workers.length]).toEqual(['b2', 2]);
});

it('gives a free thread to the player who holds fewest', async () => {
  const { ask, begun } = runnerWith({ threads: 2 });
  ask(['a1', 1000], ['a2', 10], ['b1', 10], ['b2', 10], ['b3', 10]);
  await vi.advanceTimersByTimeAsync(100);
  expect(begun).toEqual(['a1', 'b1', 'b2', 'b3', 'a2']);
});

it('gives a thread that is starting no task, and ends it neither for an abort nor early for a close', async () => {
  const { runner, workers, run } = runnerWith({ startMs: 60_000 });
  const wanted = new AbortController();
  const aborted = run(7, wanted.signal);
  wanted.abort('too slow');
  const unfinished = run(5);
  const closing = runner.close();
  await vi.advanceTimersByTimeAsync(59_000);
  expect([await aborted, (await unfinished).message]).toEqual(['too slow', 'The thread pool is closed.']);
  expect(workers).toEqual([{ done: [], isEnded: false }]);
  await vi.advanceTimersByTimeAsync(1000);
  await closing;
  expect(workers).toEqual([{ done: [], isEnded: true }]);
});

it('fails each task when no thread can start', async () => {
  const { run } = runnerWith({ threads: 2, start: () => Promise.reject('no threads') });
  expect(await Promise.all([run(1), run(1), run(1)])).toEqual(Array(3).fill('no threads'));
});
