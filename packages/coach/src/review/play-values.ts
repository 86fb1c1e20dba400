import { type CardValues, effortOf, type Limit, type PlayPosition, solveCards, untilStopped } from '@tenace/solver';

/** Only a freak deal needs more. */
const MOST_NODES = 15_000_000;

/**
 * Declarer's double-dummy total after each legal card: before the lead, and after every card but the fifty-second.
 * The ending is solved first, so only the early values of a freak deal are null.
 */
export function valuePlay(position: PlayPosition, limit: Limit = {}): (CardValues | null)[] {
  const effort = effortOf(MOST_NODES, limit);
  const values = Array<CardValues | null>(Math.min(52, position.played.length + 1)).fill(null);
  untilStopped(() => {
    for (let count = values.length - 1; count >= 0; count--)
      values[count] = solveCards({ ...position, played: position.played.slice(0, count) }, effort);
  });
  return values;
}
