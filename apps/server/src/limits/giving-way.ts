import type { ApplicationOptions } from '@tenace/app';
import type { BotStrategy } from '@tenace/domain';

const MOVES_IN_A_TURN = 6;

/**
 * For a robot that thinks on the event loop. Only a few of its moves begin in each turn of the loop, so when work piles
 * up it is the robots who wait, and people's requests are still answered at once.
 */
export function givingWay(strategy: BotStrategy): BotStrategy {
  const waiting: (() => void)[] = [];
  let begun = 0;

  function nextTurn(): void {
    const due = waiting.splice(0, MOVES_IN_A_TURN);
    begun = due.length;
    if (begun > 0) setImmediate(nextTurn);
    for (const begin of due) begin();
  }

  async function ownTurn(): Promise<void> {
    if (begun === MOVES_IN_A_TURN) await new Promise<void>((resolve) => waiting.push(resolve));
    else if (begun++ === 0) setImmediate(nextTurn);
  }

  return {
    bid: (hand, context) => ownTurn().then(() => strategy.bid(hand, context)),
    playCard: (hand, context) => ownTurn().then(() => strategy.playCard(hand, context)),
  };
}

/** Where the baseline is also the fallback, it stays the same object: that is how the robots' loop knows. */
export function withBaselineGivingWay(robots: ApplicationOptions['robots']): ApplicationOptions['robots'] {
  const { strategies, fallback } = robots;
  const baseline = givingWay(strategies.baseline);
  return {
    ...robots,
    strategies: { ...strategies, baseline },
    fallback: fallback === strategies.baseline ? baseline : fallback,
  };
}
