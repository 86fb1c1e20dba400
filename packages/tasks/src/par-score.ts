import type { Board } from '@tenace/domain';
import { checkLimit, type Limit, parOf, SearchStopped, solveTable } from '@tenace/solver';

const SOLVING_MS = 120_000;

/** North-South's par; null for a freak deal that cannot be solved in time. */
export function parScore({ deal, dealer, vul }: Board, limit: Limit): number | null {
  try {
    return parOf(solveTable(deal, { ...limit, deadline: Date.now() + SOLVING_MS }), dealer, vul).score;
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
    checkLimit(limit);
    return null;
  }
}
