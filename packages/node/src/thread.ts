import type { TaskReply, TaskThread } from '@tenace/tasks/port';
import { Piscina } from 'piscina';
import type { Job } from './worker.ts';

/** A thread cannot load TypeScript, so the source uses the built worker too. */
const WORKER = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/worker.js' : 'worker.js', import.meta.url);

export interface NodeThreadOptions {
  /** How far it gives way to other threads, from 0 to 19. */
  readonly niceness?: number;
  /** The room for new objects, if less than V8's 48 MB. It saves memory, and costs a little speed. */
  readonly youngMb?: number;
  /** A module to run in place of worker.ts. */
  readonly worker?: URL;
}

/** Each thread has a Piscina to itself, since the scheduler chooses what runs where. */
export async function startThread({ niceness = 0, youngMb, worker = WORKER }: NodeThreadOptions): Promise<TaskThread> {
  const piscina = new Piscina<Job | null, TaskReply>({
    filename: worker.href,
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    resourceLimits: youngMb === undefined ? {} : { maxYoungGenerationSizeMb: youngMb },
    // Elsewhere a thread's niceness is that of its whole process, or has another scale.
    niceIncrement: process.platform === 'linux' ? niceness : 0,
  });
  try {
    await piscina.run(null, { name: 'loaded' });
  } catch (error) {
    await piscina.destroy();
    throw error;
  }
  return {
    perform(task, input, signal): Promise<TaskReply> {
      const cancel = new Int32Array(new SharedArrayBuffer(4));
      const abort = (): number => Atomics.store(cancel, 0, 1);
      signal?.addEventListener('abort', abort);
      return piscina.run({ task, input, cancel }).finally(() => signal?.removeEventListener('abort', abort));
    },
    end: () => piscina.destroy(),
  };
}
