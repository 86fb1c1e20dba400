import { useCallback, useEffect, useRef, useState } from 'react';
import { Bench, QUICK } from './bench.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

export interface Done<Name extends JobName> {
  readonly output?: JobOutput<Name>;
  readonly error?: string;
}

/** Does the job again whenever its input changes, and keeps the old answer until the new one comes. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
  bench: Bench = QUICK,
): Done<Name> & { readonly isStale: boolean } {
  const key = JSON.stringify(input);
  const [done, setDone] = useState<Done<Name> & { readonly key?: string }>({});
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    if (key !== 'null') {
      bench.ask(name, JSON.parse(key), { signal }).then(
        (output) => signal.aborted || setDone({ key, output }),
        (error: Error) => signal.aborted || setDone({ key, error: error.message }),
      );
    }
    return () => wanted.abort();
  }, [name, key, bench]);
  return input === null ? { isStale: false } : { ...done, isStale: done.key !== key };
}

export interface LongJob<Name extends JobName> extends Done<Name> {
  /** From 0 to 1, while it runs. */
  readonly share?: number;
  readonly start: (input: JobInput<Name>) => void;
  readonly stop: () => void;
}

/** A job with a worker of its own, which ends with the job or with the component. */
export function useLongJob<Name extends JobName>(name: Name): LongJob<Name> {
  const running = useRef<Bench>(undefined);
  const [state, setState] = useState<Done<Name> & { readonly share?: number }>({});
  const stop = useCallback(() => {
    running.current?.end();
    running.current = undefined;
    setState({});
  }, []);
  useEffect(() => stop, [stop]);
  function start(input: JobInput<Name>): void {
    const bench = new Bench();
    const show = (next: typeof state): unknown => running.current === bench && setState(next);
    running.current = bench;
    show({ share: 0 });
    bench
      .ask(name, input, { onProgress: (share) => show({ share }) })
      .then(
        (output) => show({ output }),
        (error: Error) => show({ error: error.message }),
      )
      .finally(() => bench.end());
  }
  return { ...state, start, stop };
}
