import type { BotContext, Card, Hand, StrategyName } from '@tenace/domain';
import { baselineCard } from '@tenace/robots';
import { answeringBuiltInsHere } from './ask-system.ts';
import type { TaskRunner } from './runner.ts';
import { requestOf, ThreadedBotStrategy, threadedStrategies } from './threaded-strategy.ts';

/** It is the fallback, so it waits for a thread only to bid by someone's own pack. */
class LocalBaselineStrategy extends ThreadedBotStrategy {
  constructor(threads: TaskRunner) {
    super(answeringBuiltInsHere(threads), 'baselineCard');
  }

  override async playCard(hand: Hand, context: BotContext): Promise<Card> {
    return baselineCard(requestOf(hand, context));
  }
}

/** Every level, thinking on this machine. */
export const localStrategies = (threads: TaskRunner): Record<StrategyName, ThreadedBotStrategy> => ({
  ...threadedStrategies(threads),
  baseline: new LocalBaselineStrategy(threads),
});
