import type { BotRequest, Card } from '@tenace/domain';
import type { Limit } from '@tenace/solver';

export interface CardSearch {
  readonly request: BotRequest;
  /** When the card is wanted, in the milliseconds of `Date.now()`. */
  readonly due: number;
}

const LEAST_THINK_MS = 20;

/** The wait for a thread counts as thinking time, so that under load robots think less before anyone waits longer. */
export const cardSearch =
  (search: (request: BotRequest, limit: Limit) => Card) =>
  ({ request, due }: CardSearch, limit: Limit): Card =>
    search({ ...request, thinkMs: Math.max(LEAST_THINK_MS, due - Date.now()) }, limit);
