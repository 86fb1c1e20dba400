import type { Call, Hand } from '@tenace/domain';
import type { Situation, Systems } from './auction/situation.ts';
import { chooseCall, explainAuction, explainCall } from './bidder.ts';
import type { Meaning } from './explaining/meaning.ts';

export interface CallsAtTurn extends Situation {
  readonly hand: Hand;
  /** The choices at this turn. None once the auction is over. */
  readonly calls: readonly Call[];
}

const gistOf = ({ hcp, lengths, usual, alert, forcing }: Meaning): string =>
  JSON.stringify([hcp, lengths, usual, alert, forcing]);

function readingOf(systems: Systems, turn: CallsAtTurn): string {
  const { hand, calls } = turn;
  const meanings = [...explainAuction(systems, turn), ...calls.map((call) => explainCall(systems, turn, call))];
  return [...meanings.map(gistOf), calls.length > 0 && chooseCall(systems, turn, hand).call].join();
}

/**
 * Whether what was found under `proven` holds under `own`: the calls so far and the choices mean the same, and the
 * two make the same call with this hand.
 */
export const holdsUnder = (own: Systems, proven: Systems, turn: CallsAtTurn): boolean =>
  readingOf(own, turn) === readingOf(proven, turn);
