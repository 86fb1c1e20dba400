import type { Limit } from './limit.ts';
import { sharedSolver } from './solver.ts';

/**
 * Work counted in the solver's nodes rather than in time, so that a busy machine says the same as an idle one.
 * The solver starts afresh, so that nothing it has seen before, such as the real deal, makes any search cheaper.
 */
export function effortOf(nodes: number, limit: Limit): Limit & { readonly nodes: number } {
  const solver = sharedSolver();
  solver.forget();
  return { ...limit, nodes: solver.nodes + nodes };
}
