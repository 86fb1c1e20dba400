/** When a search must give up. It looks about every millisecond. */
export interface Limit {
  /** In the milliseconds of `Date.now()`. */
  readonly deadline?: number;
  /** Stops the search once its first element is not 0. Over a SharedArrayBuffer, another thread can set it. */
  readonly cancel?: Int32Array;
  /** Stops the search once the solver's `nodes` has passed this: a limit that is the same on any machine. */
  readonly nodes?: number;
}

/** Thrown when a search reaches its limit. The solver stays fit for use. */
export class SearchStopped extends Error {
  override readonly name: string = 'SearchStopped';
}

/** What the search gives, or null if it is stopped. */
export function untilStopped<T>(search: () => T): T | null {
  try {
    return search();
  } catch (error) {
    if (error instanceof SearchStopped) return null;
    throw error;
  }
}

export function checkLimit({ deadline, cancel }: Limit): void {
  if (cancel && Atomics.load(cancel, 0) !== 0) throw new SearchStopped('The search was cancelled.');
  if (deadline !== undefined && Date.now() >= deadline) throw new SearchStopped('The search ran out of time.');
}
