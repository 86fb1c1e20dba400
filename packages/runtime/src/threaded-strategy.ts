import {
  type BotContext,
  type BotStrategy,
  type Card,
  DEFAULT_THINK_MS,
  type Hand,
  legalCardsIn,
  type StrategyName,
} from '@tenace/domain';
import { BaselineBotStrategy } from '@tenace/robots';
import type { ThreadPool } from './pool.ts';

export type Strategies = Readonly<Record<StrategyName, BotStrategy>>;

type SearchTask = 'mctsCard' | 'expertCard';

/** Bids from the rules, which is quick, and searches for its cards on a thread. */
class ThreadedBotStrategy extends BaselineBotStrategy {
  readonly #pool: ThreadPool;
  readonly #task: SearchTask;

  constructor(pool: ThreadPool, task: SearchTask) {
    super();
    this.#pool = pool;
    this.#task = task;
  }

  override async playCard(hand: Hand, { signal, random: _random, ...rest }: BotContext): Promise<Card> {
    const request = { ...rest, hand };
    const [only, second] = legalCardsIn(request);
    if (only && !second) return only;
    return this.#pool.run(this.#task, { request, due: Date.now() + (request.thinkMs ?? DEFAULT_THINK_MS) }, { signal });
  }
}

/** Every level, thinking on this machine. */
export const localStrategies = (pool: ThreadPool): Strategies => ({
  baseline: new BaselineBotStrategy(),
  mcts: new ThreadedBotStrategy(pool, 'mctsCard'),
  expert: new ThreadedBotStrategy(pool, 'expertCard'),
});
