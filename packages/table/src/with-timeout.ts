export const DEFAULT_TIMEOUT_MS = 5000;

export class TimeoutError extends Error {
  override readonly name: string = 'TimeoutError';
}

/**
 * Rejects after `ms`, or as soon as `cancel` is aborted. Either way the signal given to `work` is aborted too, since
 * a racing promise does not stop a busy thread.
 */
export async function withTimeout<T>(
  work: (signal: AbortSignal) => Promise<T>,
  ms: number = DEFAULT_TIMEOUT_MS,
  cancel?: AbortSignal,
): Promise<T> {
  cancel?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(new TimeoutError(`No answer in ${ms} ms.`)), ms);
  const passOn = (): void => controller.abort(cancel?.reason);
  cancel?.addEventListener('abort', passOn);
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      work(signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener('abort', passOn);
  }
}
