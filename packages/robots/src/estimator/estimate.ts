import type { Holdings } from '@tenace/domain';
import { type Network, networkOf, type TrickCurve } from './network.ts';
import weights from './weights.json' with { type: 'json' };

let network: Network | undefined;

/** Declarer's double-dummy tricks, in a few microseconds. `trumps` is a suit's number, or 4 for notrump. */
export function estimateTricks(holdings: Holdings, declarer: number, trumps: number): TrickCurve {
  network ??= networkOf(weights);
  return network.estimate(holdings, declarer, trumps);
}
