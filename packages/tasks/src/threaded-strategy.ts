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
import { BaselineBotStrategy } from '@tenace/robots';
import { askSystem } from './ask-system.ts';
import type { CardSearch } from './card-search.ts';
import type { RunOptions, TaskRunner } from './runner.ts';

export type Strategies = Readonly<Record<StrategyName, BotStrategy>>;

export type SearchTask = 'mctsCard' | 'expertCard';

/** The part of a context that can be copied to a thread. */
const requestOf = (hand: Hand, { signal: _signal, random: _random, ...request }: BotContext): BotRequest => ({
  ...request,
  hand,
});

/** Keeps all that may be slow off this thread: bidding by someone's own pack, and the search for a card, if it has one. */
export class ThreadedBotStrategy extends BaselineBotStrategy {
  readonly #threads: TaskRunner;
  readonly #search: SearchTask | undefined;

  constructor(threads: TaskRunner, search?: SearchTask) {
    super();
    this.#threads = threads;
    this.#search = search;
  }

  override async bid(hand: Hand, context: BotContext): Promise<Call> {
    const [request, options] = [requestOf(hand, context), { signal: context.signal }];
    // A level that searches also bids on a thread, which is then warm for the opening lead.
    if (this.#search) return (await this.#threads.run('systemCall', request, options)).call;
    return (await askSystem(this.#threads, 'systemCall', request, options)).call;
  }

  override async playCard(hand: Hand, context: BotContext): Promise<Card> {
    const request = requestOf(hand, context);
    if (!this.#search || legalCardsIn(request).length === 1) return super.playCard(hand, context);
    const due = Date.now() + (request.thinkMs ?? DEFAULT_THINK_MS);
    return this.search(this.#search, { request, due }, { signal: context.signal });
  }

  protected search(task: SearchTask, search: CardSearch, options: RunOptions): Promise<Card> {
    return this.#threads.run(task, search, options);
  }
}

/** Every level, thinking on this machine. */
export const localStrategies = (threads: TaskRunner): Strategies => ({
  baseline: new ThreadedBotStrategy(threads),
  mcts: new ThreadedBotStrategy(threads, 'mctsCard'),
  expert: new ThreadedBotStrategy(threads, 'expertCard'),
});
