import { afterMove, type Board, type Call, contractOf, impsFor, scoreNS } from '@tenace/domain';
import type { Ending } from '@tenace/problems';
import { layoutOf, sharedSolver } from '@tenace/solver';
import { likelyTricks } from '../boards.ts';
import { bidByRule } from '../book.ts';

/** How the real deal is likely to end when everyone bids by rule after `call`. */
export function likelyEnding(board: Board, system: string, call: Call): Ending {
  const contract = contractOf(bidByRule(afterMove(board, call), system));
  return { contract, tricks: contract && Math.round(likelyTricks(board, contract)) };
}

/** The same, with the tricks that perfect play takes. */
export function endingAfter(board: Board, system: string, call: Call): Ending {
  const { contract, tricks } = likelyEnding(board, system, call);
  if (!contract) return { contract, tricks };
  const solver = sharedSolver().setUp(layoutOf(board.deal, contract, []));
  return { contract, tricks: 13 - solver.tricks(13 - (tricks as number)) };
}

/** What North-South gain by one ending over another. */
export function impsBetween({ vul }: Board, one: Ending, other: Ending): number {
  const scoreOf = ({ contract, tricks }: Ending): number => scoreNS(contract, vul, tricks ?? 0);
  return impsFor(scoreOf(one) - scoreOf(other));
}
