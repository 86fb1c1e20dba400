import { type CallName, type Client, operationOf, Refused } from '@tenace/api/client';

const RETRY_SECONDS = 2;

/** It is about one request, so it stays true once the connection is back. */
export const unreachable = (): Refused =>
  new Refused('unreachable', 'That did not get through. Please try again.', { retryAfter: RETRY_SECONDS });

/** Well above what each takes on a slow link or a busy machine. */
function secondsFor(name: CallName): number {
  const { cost, heavyWith, large } = operationOf(name);
  if (large && !heavyWith) return 600;
  return cost === 'heavy' || heavyWith ? 90 : 15;
}

/** A request that hangs is given up, and refused like one that failed. */
export const withTimeLimits =
  (call: Client['call']): Client['call'] =>
  (name, input, { signal } = {}) => {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(unreachable()), 1000 * secondsFor(name));
    if (signal?.aborted) waiting.abort(signal.reason);
    signal?.addEventListener('abort', () => waiting.abort(signal.reason), { signal: waiting.signal });
    return call(name, input, { signal: waiting.signal }).finally(() => clearTimeout(timer));
  };
