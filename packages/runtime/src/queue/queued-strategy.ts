import type { Card } from '@tenace/domain';
import type { CardSearch } from '../card-search.ts';
import type { RunOptions, TaskRunner } from '../pool.ts';
import { localStrategies, type SearchTask, type Strategies, ThreadedBotStrategy } from '../threaded-strategy.ts';
import type { Lane } from './lane.ts';

/** A card this much overdue is found here, with next to no thought. */
const OVERDUE_MS = 750;

/** Asks a worker for each card that needs a search. Calls take a millisecond, and are not worth the journey. */
class QueuedBotStrategy extends ThreadedBotStrategy {
  readonly #lane: Lane;

  constructor(threads: TaskRunner, task: SearchTask, lane: Lane) {
    super(threads, task);
    this.#lane = lane;
  }

  protected override search(task: SearchTask, search: CardSearch, options: RunOptions): Promise<Card> {
    return this.#lane.run(task, search, { ...options, patienceMs: search.due - Date.now() + OVERDUE_MS });
  }
}

/** The searching levels think on workers; `baseline` needs none. */
export const queuedStrategies = (lane: Lane, threads: TaskRunner): Strategies => ({
  ...localStrategies(threads),
  mcts: new QueuedBotStrategy(threads, 'mctsCard', lane),
  expert: new QueuedBotStrategy(threads, 'expertCard', lane),
});
