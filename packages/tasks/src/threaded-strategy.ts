import {
  type BotContext,
  type BotRequest,
  type BotStrategy,
  type Call,
  type Card,
  DEFAULT_THINK_MS,
  type Hand,
  legalCardsIn,
  type StrategyName,
} from '@tenace/domain';
import type { CardSearch } from './card-search.ts';
import type { RunOptions, TaskRunner } from './runner.ts';

export type Strategies = Readonly<Record<StrategyName, BotStrategy>>;

export type SearchTask = 'baselineCard' | 'mctsCard' | 'expertCard';

/** The part of a context that can be copied to a thread. */
export const requestOf = (hand: Hand, { signal: _signal, random: _random, ...request }: BotContext): BotRequest => ({
  ...request,
  hand,
});

/** Does all its thinking on a runner's threads. */
export class ThreadedBotStrategy implements BotStrategy {
  readonly #threads: TaskRunner;
  readonly #search: SearchTask;

  constructor(threads: TaskRunner, search: SearchTask) {
    this.#threads = threads;
    this.#search = search;
  }

  async bid(hand: Hand, context: BotContext): Promise<Call> {
    return (await this.#threads.run('systemCall', requestOf(hand, context), { signal: context.signal })).call;
  }

  async playCard(hand: Hand, context: BotContext): Promise<Card> {
    const request = requestOf(hand, context);
    const [first, second] = legalCardsIn(request);
    if (first && !second) return first;
    const due = Date.now() + (request.thinkMs ?? DEFAULT_THINK_MS);
    return this.search(this.#search, { request, due }, { signal: context.signal });
  }

  protected search(task: SearchTask, search: CardSearch, options: RunOptions): Promise<Card> {
    return this.#threads.run(task, search, options);
  }
}

export const threadedStrategies = (threads: TaskRunner): Strategies => ({
  baseline: new ThreadedBotStrategy(threads, 'baselineCard'),
  mcts: new ThreadedBotStrategy(threads, 'mctsCard'),
  expert: new ThreadedBotStrategy(threads, 'expertCard'),
});
