import { chooseCall } from '@tenace/bidding';
import type { BotContext, BotStrategy, Call, Card, Hand } from '@tenace/domain';
import { baselineCard } from './baseline/card.ts';
import { systemsOf } from './systems.ts';

/** Bids from the rules, and plays like a sound beginner. It never searches, so it is also the fallback. */
export class BaselineBotStrategy implements BotStrategy {
  async bid(hand: Hand, context: BotContext): Promise<Call> {
    return chooseCall(systemsOf(context), context, hand).call;
  }

  async playCard(hand: Hand, context: BotContext): Promise<Card> {
    return baselineCard({ ...context, hand });
  }
}
