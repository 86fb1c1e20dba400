import type { Board } from '@tenace/domain';
import { checkLimit, effortOf, type Limit, parOf, solveTable, untilStopped } from '@tenace/solver';

/** A second or two. Most deals take a tenth of it. */
const USUAL_NODES = 5_000_000;
const HARD_MS = 120_000;

function parWithin({ deal, dealer, vul }: Board, effort: Limit, limit: Limit): number | null {
  const table = untilStopped(() => solveTable(deal, effort));
  checkLimit(limit);
  return table && parOf(table, dealer, vul).score;
}

/** North-South's par; null for a deal that would hold its thread for long. */
export const parScore = (board: Board, limit: Limit): number | null =>
  parWithin(board, effortOf(USUAL_NODES, limit), limit);

/** The same for such a deal; null for a freak that cannot be solved even so. */
export const hardParScore = (board: Board, limit: Limit): number | null =>
  parWithin(board, { ...limit, deadline: Date.now() + HARD_MS }, limit);
