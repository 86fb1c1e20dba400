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
import type { Explained } from './bidding-tasks.ts';
import type { CardSearch } from './card-search.ts';
import type { RunOptions, TaskRunner } from './runner.ts';

export type Strategies = Readonly<Record<StrategyName, BotStrategy>>;

export type SearchTask = 'baselineCard' | 'mctsCard' | 'expertCard';

/** The part of a context that can be copied to a thread. */
export const requestOf = (
  hand: Hand,
  { signal: _signal, random: _random, player: _player, ...request }: BotContext,
): BotRequest => ({
  ...request,
  hand,
});

const optionsOf = ({ signal, player }: BotContext): RunOptions => ({ signal, player });

const CALL_TASKS = { mctsCard: 'mctsCall', expertCard: 'expertCall' } as const;

const dueAt = ({ thinkMs = DEFAULT_THINK_MS }: BotRequest): number => Date.now() + thinkMs;

/** Does all its thinking on a runner's threads. */
export class ThreadedBotStrategy implements BotStrategy {
  readonly #threads: TaskRunner;
  readonly #search: SearchTask;

  constructor(threads: TaskRunner, search: SearchTask) {
    this.#threads = threads;
    this.#search = search;
  }

  async bid(hand: Hand, context: BotContext): Promise<Call> {
    return (await this.explainedBid(requestOf(hand, context), optionsOf(context))).call;
  }

  explainedBid(request: BotRequest, options: RunOptions): Promise<Explained> {
    return this.#search === 'baselineCard'
      ? this.#threads.run('systemCall', request, options)
      : this.#threads.run(CALL_TASKS[this.#search], { request, due: dueAt(request) }, options);
  }

  async playCard(hand: Hand, context: BotContext): Promise<Card> {
    const request = requestOf(hand, context);
    const [first, second] = legalCardsIn(request);
    if (first && !second) return first;
    return this.search(this.#search, { request, due: dueAt(request) }, optionsOf(context));
  }

  protected search(task: SearchTask, search: CardSearch, options: RunOptions): Promise<Card> {
    return this.#threads.run(task, search, options);
  }
}

export const threadedStrategies = (threads: TaskRunner): Record<StrategyName, ThreadedBotStrategy> => ({
  baseline: new ThreadedBotStrategy(threads, 'baselineCard'),
  mcts: new ThreadedBotStrategy(threads, 'mctsCard'),
  expert: new ThreadedBotStrategy(threads, 'expertCard'),
});
