import { setMaxListeners } from 'node:events';
import type { Review } from '@tenace/api';
import { Refused } from '@tenace/http';
import { type Game, type Log, type TableState, withTimeout } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { LRUCache } from 'lru-cache';
import { Lanes } from './limits/lanes.ts';
import { type Part, type Plan, planReview, reviewFrom, type Work } from './review-plan.ts';
import { MistakeStore } from './store/mistakes.ts';
import { ReviewStore } from './store/reviews.ts';
import type { Database } from './store/schema.ts';

export interface CoachOptions {
  readonly db: Database;
  /** Gives way to the tables' robots, but goes ahead of background tables. */
  readonly reviews: TaskRunner;
  readonly log: Log;
}

/** How many of one review's tasks are out at once, so that the next person's need not wait for them all. */
const LANES = 4;
/** One player's further reviews wait behind their own, not in everyone's queue. */
const REVIEWS_EACH = 2;
/** Includes the wait for a thread. */
const LONGEST_TASK_MS = 120_000;
const FAILURE_KEPT_MS = 10_000;

const unfinished = (): Refused =>
  new Refused(
    503,
    'review-failed',
    'The review could not be finished. Ask again, and it will go on from where it stopped.',
  );

/**
 * Reviews finished boards, saving each part as it comes. Nothing is queued in the store: what is missing follows from
 * the board, so after a restart whoever next asks sets the work going again.
 */
export class Coach {
  readonly mistakes: MistakeStore;
  readonly #parts: ReviewStore<Part>;
  readonly #threads: TaskRunner;
  readonly #log: Log;
  readonly #stopping: AbortController = new AbortController();
  readonly #turns: Lanes = new Lanes(REVIEWS_EACH);
  /** By plan: whether the work succeeded. */
  readonly #running: Map<string, Promise<boolean>> = new Map();
  /** Failures that nobody has yet been told of. */
  readonly #failed: LRUCache<string, true> = new LRUCache({ max: 1000, ttl: FAILURE_KEPT_MS });

  constructor({ db, reviews, log }: CoachOptions) {
    const { signal } = this.#stopping;
    setMaxListeners(0, signal);
    this.mistakes = new MistakeStore(db);
    this.#parts = new ReviewStore(db);
    this.#log = log;
    this.#threads = {
      run: (task, input) => withTimeout((own) => reviews.run(task, input, { signal: own }), LONGEST_TASK_MS, signal),
    };
  }

  /** Sets going whatever is missing, and answers with what is ready: with `wait`, once that is everything. */
  async review(game: Game, board: TableState, wait: boolean): Promise<Review> {
    const plan = planReview(game, board);
    const ids = plan.work.map(({ id }) => id);
    const ready = await this.#parts.find(ids);
    const missing = plan.work.filter(({ id }) => !ready.has(id));
    if (missing.length === 0) return reviewFrom(plan, ready);
    if (this.#failed.delete(plan.id) && !wait) throw unfinished();

    const running = this.#running.get(plan.id) ?? this.#start(game, plan, missing);
    if (!wait) return reviewFrom(plan, ready);
    if (await running) return reviewFrom(plan, await this.#parts.find(ids));
    this.#failed.delete(plan.id);
    throw unfinished();
  }

  stop(): void {
    this.#stopping.abort();
  }

  #start({ player }: Game, plan: Plan, missing: Work[]): Promise<boolean> {
    const lane = async (): Promise<void> => {
      for (let work = missing.shift(); work; work = missing.shift()) await this.#do(plan, work);
    };
    const done = this.#turns.run(player, () => Promise.allSettled(Array.from({ length: LANES }, lane)));
    const running = done.then((lanes) => {
      this.#running.delete(plan.id);
      const failure = lanes.find((each) => each.status === 'rejected');
      if (!failure) return true;
      this.#failed.set(plan.id, true);
      if (!this.#stopping.signal.aborted)
        this.#log.error({ game: plan.facts.game_id, err: failure.reason }, 'A review failed');
      return false;
    });
    this.#running.set(plan.id, running);
    return running;
  }

  async #do({ facts }: Plan, { id, run }: Work): Promise<void> {
    // Another server may have got there first.
    if ((await this.#parts.find([id])).size > 0) return;
    const { part, mistake } = await run(this.#threads);
    // The mistake goes first: once the part is saved, nothing would come back for it.
    if (mistake) await this.mistakes.add(mistake);
    await this.#parts.save(facts.game_id, id, part);
  }
}
