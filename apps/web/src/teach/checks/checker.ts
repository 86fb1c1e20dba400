import type { checkLessonBoard, LessonBoardToCheck } from '@tenace/coach';
import type { LessonFinding } from '@tenace/coach/lesson-findings';
import { type Remote, wrap } from 'comlink';

/** A teacher makes several edits in a row, and only the last is worth checking. */
const PAUSE_MS = 400;

interface Checker {
  readonly worker: Worker;
  /** One for the worker's life: once a proxy is collected, Comlink stops its worker from listening. */
  readonly check: Remote<typeof checkLessonBoard>;
}

/** Kept between checks, since they have loaded the systems. */
const idle: Checker[] = [];

function startChecker(): Checker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, check: wrap<typeof checkLessonBoard>(worker) };
}

/** Checks in a worker, which is ended if the answer is no longer wanted. */
export async function checkInWorker(job: LessonBoardToCheck, signal: AbortSignal): Promise<LessonFinding[]> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  signal.throwIfAborted();
  const checker = idle.pop() ?? startChecker();
  const { worker, check } = checker;
  const end = (): void => worker.terminate();
  signal.addEventListener('abort', end);
  try {
    const findings = await new Promise<LessonFinding[]>((resolve, reject) => {
      worker.onerror = () => reject(new Error('The check could not start. Check the connection, and try again.'));
      check(job).then(resolve, reject);
    });
    idle.push(checker);
    return findings;
  } catch (error) {
    end();
    throw error;
  } finally {
    signal.removeEventListener('abort', end);
  }
}
