import type { BotContext, BotStrategy, Call, Card, Hand } from '@tenace/domain';
import { baselineCard } from './baseline/card.ts';

/** Bids from the rules, and plays like a sound beginner. It never searches, so it is also the fallback. */
export class BaselineBotStrategy implements BotStrategy {
  async bid(_hand: Hand, _context: BotContext): Promise<Call> {
    return 'Pass';
  }

  async playCard(hand: Hand, context: BotContext): Promise<Card> {
    return baselineCard({ ...context, hand });
  }
}
