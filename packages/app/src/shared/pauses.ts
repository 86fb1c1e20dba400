import type { Steps } from '@tenace/domain';

const LONGEST_RUN_MS = 10;

/** To be awaited between steps of long work. */
export type Pause = () => Promise<void> | undefined;

/** All paused work waits in one line, so that however much there is, moves are answered after each run of it. */
let lastInLine: Promise<void> = Promise.resolve();

/** A pause that lets moves be answered whenever the work has run for a while, and otherwise costs next to nothing. */
export function pauses(): Pause {
  let since = performance.now();
  return () => {
    if (performance.now() - since < LONGEST_RUN_MS) return undefined;
    lastInLine = lastInLine.then(() => new Promise((resolve) => setTimeout(resolve)));
    return lastInLine.then(() => {
      since = performance.now();
    });
  };
}

export async function withPauses<Result>(steps: Steps<Result>, pause: Pause = pauses()): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}
