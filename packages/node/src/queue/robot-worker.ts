import { type BotRequest, InputError } from '@tenace/domain';
import type { CardSearch, TaskReply } from '@tenace/tasks';
import { WORK_KINDS, type WorkKind } from '@tenace/tasks';
import { createPostgresBackend, type Job, Worker } from 'bullmq';
import type { ThreadPool } from '../pool.ts';
import { postgresCauseOf } from '../postgres-url.ts';
import { clockLeadOver, connectQueue } from './connection.ts';
import { type QueuedTask, queueName } from './queued-task.ts';
import type { QueueOptions } from './robot-queue.ts';

export interface WorkerOptions extends QueueOptions {
  readonly pools: Readonly<Record<WorkKind, ThreadPool>>;
  /** Less thought than the server allows. */
  readonly effort: Pick<BotRequest, 'thinkMs' | 'samples'>;
}

export interface RobotWorker {
  /** Finishes the jobs in hand, and takes no more. */
  close(): Promise<void>;
}

const CLOCK_CHECK_MS = 60_000;
const WARN_EVERY_MS = 60_000;

/** A dead worker's job fails once its lock lapses, and the server that asked then does it. */
const LAPSES = { lockDuration: 6000, stalledInterval: 3000, maxStalledCount: 0, runRetryDelay: 1000 } as const;

function refuseToStart(error: unknown): never {
  throw error instanceof InputError ? error : new InputError(`Cannot open the queue: ${postgresCauseOf(error)}.`);
}

/** A search by this machine's clock, with no more effort than this worker gives. */
function searchHere({ request, due }: CardSearch, shift: number, effort: WorkerOptions['effort']): CardSearch {
  return {
    request: effort.samples === undefined ? request : { ...request, samples: effort.samples },
    due: Math.min(due + shift, Date.now() + (effort.thinkMs ?? Infinity)),
  };
}

export async function startRobotWorker({
  databaseUrl,
  release,
  log,
  pools,
  effort,
}: WorkerOptions): Promise<RobotWorker> {
  const connection = await connectQueue(databaseUrl).catch(refuseToStart);
  let ownLead = 0;
  let warnedAt = 0;

  function warn(error: unknown): void {
    if (Date.now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = Date.now();
    log.warn({ cause: postgresCauseOf(error) }, 'The queue is out of reach, and will be tried again');
  }

  async function checkClock(): Promise<void> {
    ownLead = await clockLeadOver(connection);
  }

  async function work(kind: WorkKind, { task, input, clockLead }: QueuedTask): Promise<TaskReply> {
    const sent = JSON.parse(input);
    try {
      return {
        output: await pools[kind].run(task, kind === 'table' ? searchHere(sent, ownLead - clockLead, effort) : sent),
      };
    } catch (err) {
      if (err instanceof InputError) return { badInput: err.message };
      log.error({ task, err }, 'A job failed');
      throw err;
    }
  }

  const workers = WORK_KINDS.map((kind) =>
    new Worker(
      queueName(release, kind),
      async ({ data }: Job<QueuedTask>) => JSON.stringify(await work(kind, data)),
      { connection, concurrency: pools[kind].threads, ...LAPSES },
      createPostgresBackend,
    ).on('error', warn),
  );
  const clock = setInterval(() => checkClock().catch(warn), CLOCK_CHECK_MS);

  async function close(): Promise<void> {
    clearInterval(clock);
    await Promise.all(workers.map((worker) => worker.close()));
    await connection.end();
  }

  try {
    await Promise.all([checkClock(), ...workers.map((worker) => worker.waitUntilReady())]);
    return { close };
  } catch (error) {
    await close();
    return refuseToStart(error);
  }
}
