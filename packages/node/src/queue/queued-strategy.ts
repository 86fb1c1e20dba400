import type { Card } from '@tenace/domain';
import type { CardSearch, RunOptions, TaskRunner } from '@tenace/tasks';
import { localStrategies, type SearchTask, type Strategies, ThreadedBotStrategy } from '@tenace/tasks';
import type { WorkQueue } from './work-queue.ts';

/** A card this much overdue is found here, with next to no thought. */
const OVERDUE_MS = 750;

/** Asks a worker for each card that needs a search. Most calls take a millisecond, and none is worth the journey. */
class QueuedBotStrategy extends ThreadedBotStrategy {
  readonly #queue: WorkQueue;

  constructor(threads: TaskRunner, task: SearchTask, queue: WorkQueue) {
    super(threads, task);
    this.#queue = queue;
  }

  protected override search(task: SearchTask, search: CardSearch, options: RunOptions): Promise<Card> {
    return this.#queue.run(task, search, { ...options, patienceMs: search.due - Date.now() + OVERDUE_MS });
  }
}

/** The searching levels think on workers; `baseline` needs none. */
export const queuedStrategies = (queue: WorkQueue, threads: TaskRunner): Strategies => ({
  ...localStrategies(threads),
  mcts: new QueuedBotStrategy(threads, 'mctsCard', queue),
  expert: new QueuedBotStrategy(threads, 'expertCard', queue),
});
