import { existsSync, readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Only Linux lists a process's threads, and gives each its own niceness. */
const THREADS = '/proc/self/task';
/** Four threads at this niceness get about as much time as one ordinary thread. */
const HELPERS_NICENESS = 5;
const NICEST = 19;

/** Call it before starting any thread, while the only others are Node's own. */
export function tuneGarbageCollection(): void {
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // It collects on four threads, which on few cores would keep the event loop waiting for a tenth of a second.
  const helpers = existsSync(THREADS) ? readdirSync(THREADS).map(Number) : [];
  const niceness = Math.min(getPriority() + HELPERS_NICENESS, NICEST);
  for (const id of helpers) if (id !== process.pid) setPriority(id, niceness);
}
