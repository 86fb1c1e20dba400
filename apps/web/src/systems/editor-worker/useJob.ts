import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { EDITOR_WORKER, EditorWorker } from './editor-worker.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

export interface Done<Name extends JobName> {
  readonly output?: JobOutput<Name>;
  readonly error?: string;
}

/** Does the job again whenever its input changes, and keeps the old answer, or error, until the new one comes. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
  worker: EditorWorker = EDITOR_WORKER,
): Done<Name> & { readonly isStale: boolean } {
  const { data, isPending, isPlaceholderData } = useQuery<Done<Name>>({
    // As text, because the order of a pack's files matters, and a key's fields are sorted.
    queryKey: ['editor', name, JSON.stringify(input)],
    queryFn:
      input === null
        ? skipToken
        : ({ signal }) =>
            worker.ask(name, input, { signal }).then(
              (output) => ({ output }),
              (error: Error) => ({ error: error.message }),
            ),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return input === null ? { isStale: false } : { ...data, isStale: isPending || isPlaceholderData };
}

export interface LongJob<Name extends JobName> extends Done<Name> {
  /** From 0 to 1, while it runs. */
  readonly share?: number;
  /** `onDone` is not called for a job that has been stopped. */
  readonly start: (input: JobInput<Name>, onDone?: (output: JobOutput<Name>) => void) => void;
  readonly stop: () => void;
}

/** A job with a worker of its own, which ends with the job or with the component. */
export function useLongJob<Name extends JobName>(name: Name): LongJob<Name> {
  const running = useRef<EditorWorker>(undefined);
  const [state, setState] = useState<Done<Name> & { readonly share?: number }>({});
  const stop = useCallback(() => {
    running.current?.end();
    running.current = undefined;
    setState({});
  }, []);
  useEffect(() => stop, [stop]);
  function start(input: JobInput<Name>, onDone?: (output: JobOutput<Name>) => void): void {
    running.current?.end();
    const worker = new EditorWorker();
    const show = (next: typeof state): unknown => running.current === worker && setState(next);
    running.current = worker;
    show({ share: 0 });
    worker
      .ask(name, input, { onProgress: (share) => show({ share }) })
      .then(
        (output) => {
          show({ output });
          if (running.current === worker) onDone?.(output);
        },
        (error: Error) => show({ error: error.message }),
      )
      .finally(() => worker.end());
  }
  return { ...state, start, stop };
}
