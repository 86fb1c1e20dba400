import { botContext, InputError } from '@tenace/domain';
import { byWorkKind } from '@tenace/tasks';
import { QueueEvents } from 'bullmq';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Cluster, freshDatabase, noPostgres, query } from '../../../test/postgres/index.ts';
import { NOTRUMP, position } from '../../robots/test/positions.ts';
import { queuedStrategies, RobotQueue, startRobotWorker } from '../src/queue/index.ts';

const LEAD = position(NOTRUMP, 'KQJ92.T84.763.52');
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const quietLog = () => ({ info: vi.fn(), warn: vi.fn(), error: vi.fn() });

/** Threads that answer with `name`, or echo, refuse, fail or wait as the input says. */
function threadsNamed(name) {
  const held = [];
  const run = vi.fn(async (_task, input, options) => {
    options?.signal?.throwIfAborted();
    if (input.refuse) throw new InputError(input.refuse);
    if (name === 'worker' && input.fail) throw new Error('Out of order.');
    if (name === 'worker' && (input.hold || input.request?.seed === 13)) await new Promise((go) => held.push(go));
    return input.echo ?? name;
  });
  const release = () => {
    for (const go of held.splice(0)) go();
  };
  return { threads: 1, run, held, release };
}

async function openQueue(databaseUrl) {
  const [here, log] = [threadsNamed('here'), quietLog()];
  const queue = new RobotQueue(
    byWorkKind(() => here),
    { databaseUrl, release: '1.0.0', log },
  );
  onTestFinished(() => queue.close());
  await queue.start();
  const playCard = (more = {}, level = 'expert') =>
    queuedStrategies(queue.runners.table, here)[level].playCard(LEAD.hand, botContext({ ...LEAD, seed: 1, ...more }));
  const hasWorkers = (count) =>
    until(() => expect(Object.values(queue.runners).map((kind) => kind.workers)).toEqual([count, count, count]));
  return { ...queue.runners, log, playCard, hasWorkers };
}

async function openWorker(databaseUrl, options = {}) {
  const threads = threadsNamed('worker');
  const pools = byWorkKind(() => threads);
  const worker = await startRobotWorker({
    databaseUrl,
    release: '1.0.0',
    log: quietLog(),
    pools,
    effort: {},
    ...options,
  });
  let closed: Promise<void>;
  const close = () => {
    threads.release();
    closed ??= worker.close();
    return closed;
  };
  onTestFinished(close);
  return { ...threads, close };
}

async function staffedQueue(options = {}) {
  const url = await freshDatabase();
  const worker = await openWorker(url, options);
  const queue = await openQueue(url);
  await queue.hasWorkers(1);
  return { url, worker, queue };
}

describe.skipIf(noPostgres)('the robot queue', () => {
  it('uses workers of its own release as they come and go, and never for baseline', async () => {
    const url = await freshDatabase();
    await openWorker(url, { release: '2.0.0' });
    const queue = await openQueue(url);
    expect(await queue.playCard()).toBe('here');
    const worker = await openWorker(url);
    await queue.hasWorkers(1);
    expect([await queue.playCard(), await queue.playCard({}, 'baseline')]).toEqual(['worker', 'SK']);
    await worker.close();
    await queue.hasWorkers(0);
    expect(await queue.playCard()).toBe('here');
  });

  it('carries any text and bad input, and does a failed job itself', async () => {
    const { review } = (await staffedQueue()).queue;
    const echo = { words: "♠ '; \u0000 \ud800" };
    expect(await review.run('any', { echo })).toEqual(echo);
    await expect(review.run('any', { refuse: 'No such rule.' })).rejects.toThrow(new InputError('No such rule.'));
    expect(await review.run('any', { fail: true })).toBe('here');
  });

  it('plays a card while reviews and background tables wait, and forgets an aborted job', async () => {
    const { url, queue, worker } = await staffedQueue();
    const slow = [queue.review, queue.background].map((kind) => kind.run('any', { hold: true }));
    await until(() => expect(worker.held).toHaveLength(2));
    const unwanted = new AbortController();
    const aborted = queue.review.run('any', {}, { signal: unwanted.signal });
    const jobs = () => query(url, 'SELECT id FROM bullmq.job');
    await until(async () => expect(await jobs()).toHaveLength(3));
    expect(await queue.playCard({ thinkMs: 20_000 })).toBe('worker');
    unwanted.abort();
    await expect(aborted).rejects.toThrow('aborted');
    await until(async () => expect(await jobs()).toHaveLength(2));
    worker.release();
    expect(await Promise.all(slow)).toEqual(['worker', 'worker']);
    await until(async () => expect(await jobs()).toEqual([]));
  });

  it('finds a reply, and a failure, whose events it never hears', async () => {
    const { queue } = await staffedQueue();
    const emit = vi.spyOn(QueueEvents.prototype, 'emit').mockReturnValue(true);
    const patiently = { patienceMs: 600_000 };
    const replies = [{}, { fail: true }].map((input) => queue.review.run('any', input, patiently));
    expect(await Promise.all(replies)).toEqual(['worker', 'here']);
    await until(() => expect(emit).toHaveBeenCalled());
  });

  it("puts one player's first job before another's later ones, and keeps a hard deal's par here", async () => {
    const { url, queue, worker } = await staffedQueue();
    const ask = (player, input) => queue.background.run('any', input, { player });
    const replies = [ask('Ann', { hold: true })];
    await until(() => expect(worker.held).toHaveLength(1));
    for (const player of ['Ann', 'Ann', 'Bob']) {
      replies.push(ask(player, { echo: player }));
      await until(async () => expect(await query(url, 'SELECT id FROM bullmq.job')).toHaveLength(replies.length));
    }
    worker.release();
    await Promise.all(replies);
    expect(worker.run.mock.calls.slice(1).map(([, { echo }]) => echo)).toEqual(['Bob', 'Ann', 'Ann']);
    expect(await queue.background.run('hardParScore', {})).toBe('here');
  });

  it('takes an overdue card back, and then leaves a silent worker alone', async () => {
    const { queue, worker } = await staffedQueue();
    expect(await queue.playCard({ seed: 13, thinkMs: 1 })).toBe('here');
    worker.release();
    expect(await queue.playCard({ thinkMs: 20_000 })).toBe('here');
  });

  it("holds a search to the worker's own effort", async () => {
    const { queue, worker } = await staffedQueue({ effort: { thinkMs: 10, samples: 3 } });
    await queue.playCard({ thinkMs: 50_000 });
    const [task, { request, due }] = worker.run.mock.lastCall;
    expect([task, request.samples]).toEqual(['expertCard', 3]);
    expect(due).toBeLessThanOrEqual(Date.now() + 10);
  });

  it('thinks here while the database is lost, and uses its workers again after', async () => {
    const cluster = await Cluster.create();
    onTestFinished(() => cluster.remove());
    const worker = await openWorker(cluster.url);
    const queue = await openQueue(cluster.url);
    await queue.hasWorkers(1);
    const inHand = queue.background.run('any', { hold: true });
    await until(() => expect(worker.held).toHaveLength(1));
    await cluster.kill();
    expect([await inHand, await queue.playCard()]).toEqual(['here', 'here']);
    await cluster.start();
    worker.release();
    await queue.hasWorkers(1);
    expect(await queue.review.run('any', {})).toBe('worker');
    expect(queue.log.warn).toHaveBeenCalledOnce();
  }, 60_000);

  it('tells a worker why it cannot start', async () => {
    const url = new URL('missing', await freshDatabase()).href;
    await expect(openWorker(url)).rejects.toThrow('Cannot open the queue: database "missing" does not exist.');
    await expect(openWorker('tenace')).rejects.toThrow('must look like postgres://');
  });
});
