import type { Holdings } from '@tenace/domain';
import { LEAD_WIDTH, leadInputs, leadTricks } from './lead-network.ts';
import leadParts from './lead-weights.json' with { type: 'json' };
import { type Network, networkOf, type TrickCurve, weightsOf } from './network.ts';
import weights from './weights.json' with { type: 'json' };

let network: Network | undefined;
let leadWeights: Float32Array | undefined;
const hidden = new Float64Array(LEAD_WIDTH);

/** Declarer's double-dummy tricks, in a few microseconds. `trumps` is a suit's number, or 4 for notrump. */
export function estimateTricks(holdings: Holdings, declarer: number, trumps: number): TrickCurve {
  network ??= networkOf(weights);
  return network.estimate(holdings, declarer, trumps);
}

export interface LeadEstimate {
  /** Declarer's tricks against the best lead. */
  readonly curve: TrickCurve;
  /** For each lead, how many more than against the others. Only the differences mean anything. */
  readonly given: readonly number[];
}

export function estimateLeads(
  holdings: Holdings,
  declarer: number,
  trumps: number,
  cards: readonly number[],
): LeadEstimate {
  const curve = estimateTricks(holdings, declarer, trumps);
  leadWeights ??= weightsOf(leadParts);
  const given = cards.map((card) =>
    leadTricks(leadWeights as Float32Array, leadInputs(network as Network, holdings, declarer, trumps, card), hidden),
  );
  return { curve, given };
}
