import { type CallMistake, type ComparedCall, type Decision, type Mistake, Refused, type Review } from '@tenace/api';
import { type Game, type Log, type TableState, withTimeout } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { LRUCache } from 'lru-cache';
import type { Part, Store, StoredPart } from '../ports/store.ts';
import { KeyedLimiter } from '../shared/keyed-limiter.ts';
import { pageOf } from '../shared/page-of.ts';
import { type Plan, partIdOf, planGiven, planReview, reviewFrom, type Work } from './review-plan.ts';
import { COACH_VERSION } from './version.ts';

/** How many of one review's tasks are out at once, so that the next person's need not wait for them all. */
const TASKS_AT_ONCE = 4;
/** One player's further reviews wait behind their own, not in everyone's queue. */
const REVIEWS_EACH = 2;
/** Includes the wait for a thread. */
const LONGEST_TASK_MS = 120_000;
const FAILURE_KEPT_MS = 10_000;
/** Of a player's newest games. */
const MOST_GAMES_SEARCHED = 5000;
const GAMES_AT_ONCE = 100;

const unfinished = (): Refused =>
  new Refused('review-failed', 'The review could not be finished. Ask again, and it will go on from where it stopped.');

const judgedIn = (part: Part | undefined): Decision | ComparedCall | undefined => (part?.decisions ?? part?.calls)?.[0];

const isError = (part: Part | undefined): boolean => judgedIn(part)?.verdict === 'error';

/** Tells one hand from another: by the cards to choose from, or by what the coach said of the call. */
const choicesIn = (turn: Decision | ComparedCall | undefined): string =>
  String(turn && 'card' in turn ? turn.options.map(({ card }) => card).sort() : turn?.reason);

/**
 * Reviews finished boards, saving each part as it comes. Nothing is queued in the store: what is missing follows from
 * the board, so after a restart whoever next asks sets the work going again.
 */
export class Reviews {
  readonly #store: Pick<Store, 'games' | 'reviews' | 'mistakes'>;
  readonly #threads: TaskRunner;
  readonly #log: Log;
  readonly #turns: KeyedLimiter = new KeyedLimiter(REVIEWS_EACH);
  readonly #tasks: Set<AbortController> = new Set();
  /** By plan: whether the work succeeded. */
  readonly #running: Map<string, Promise<boolean>> = new Map();
  /** Failures that nobody has yet been told of. */
  readonly #failed: LRUCache<string, true> = new LRUCache({ max: 1000, ttl: FAILURE_KEPT_MS });
  #stopped: boolean = false;

  constructor(store: Pick<Store, 'games' | 'reviews' | 'mistakes'>, threads: TaskRunner, log: Log) {
    this.#store = store;
    this.#log = log;
    this.#threads = threads;
  }

  /** The review, if the whole of it is stored. This sets nothing going. */
  async stored(game: Game, board: TableState): Promise<Review | null> {
    const whole = planReview(game, board);
    const ready = await this.#ready(whole);
    const plan = planGiven(whole, ready);
    return plan.work.every(({ id }) => ready.has(id)) ? reviewFrom(plan, ready) : null;
  }

  /** Sets going whatever is missing, and answers with what is ready: with `wait`, once that is everything. */
  async review(game: Game, board: TableState, wait: boolean): Promise<Review> {
    const whole = planReview(game, board);
    const ready = await this.#ready(whole);
    const plan = planGiven(whole, ready);
    const missing = plan.work.filter(({ id }) => !ready.has(id));
    if (missing.length === 0) return reviewFrom(plan, ready);
    if (this.#failed.delete(plan.id) && !wait) throw unfinished();

    const running = this.#running.get(plan.id) ?? this.#start(game, plan, missing);
    if (!wait) return reviewFrom(plan, ready);
    if (await running) return reviewFrom(plan, await this.#ready(plan));
    this.#failed.delete(plan.id);
    throw unfinished();
  }

  /** Sets nothing going. */
  async ifComplete(game: Game, board: TableState): Promise<Review | null> {
    const whole = planReview(game, board);
    const ready = await this.#ready(whole);
    const review = reviewFrom(planGiven(whole, ready), ready);
    return review.progress.done === review.progress.total ? review : null;
  }

  stop(): void {
    this.#stopped = true;
    for (const task of this.#tasks) task.abort();
  }

  #threadsFor({ player }: Game): TaskRunner {
    return { run: (task, input) => this.#untilStopped((signal) => this.#threads.run(task, input, { signal, player })) };
  }

  async #untilStopped<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const task = new AbortController();
    if (this.#stopped) task.abort();
    this.#tasks.add(task);
    return withTimeout(work, LONGEST_TASK_MS, task.signal).finally(() => this.#tasks.delete(task));
  }

  /** The parts that need no redoing, by id. */
  async #ready({ work }: Plan): Promise<Map<string, Part>> {
    const stored = [...(await this.#store.reviews.find(work.map(({ id }) => id))).values()];
    return new Map(stored.filter((each) => each.coach_version >= COACH_VERSION).map(({ id, part }) => [id, part]));
  }

  #start(game: Game, plan: Plan, missing: Work[]): Promise<boolean> {
    const workThrough = async (): Promise<void> => {
      for (let work = missing.shift(); work; work = missing.shift()) await this.#do(game, work);
    };
    const done = this.#turns.run(game.player, () =>
      Promise.allSettled(Array.from({ length: TASKS_AT_ONCE }, workThrough)),
    );
    const running = done.then((results) => {
      this.#running.delete(plan.id);
      const failure = results.find((each) => each.status === 'rejected');
      if (!failure) return true;
      this.#failed.set(plan.id, true);
      if (!this.#stopped) this.#log.error({ game: game.id, err: failure.reason }, 'A review failed');
      return false;
    });
    this.#running.set(plan.id, running);
    return running;
  }

  async #do(game: Game, { id, subject, run }: Work): Promise<void> {
    const earlier = (await this.#store.reviews.find([id])).get(id);
    // Another server or tab may have got there first.
    if (earlier && earlier.coach_version >= COACH_VERSION) return;
    const { part, judged } = await run(this.#threadsFor(game));
    // The list goes first: once the part is saved, nothing would come back for it.
    // A problem comes back by itself, and its game is soon deleted.
    if (judged && !game.settings.lesson?.problem)
      await this.#list(game.player, judged, subject, isError(earlier?.part));
    await this.#store.reviews.save(game.id, { id, coach_version: COACH_VERSION, part });
  }

  /** Whether the review of another of the player's games found this error, as one that they played on from would have. */
  async #wasFoundBefore(player: string, { decision }: Mistake | CallMistake, subject: string): Promise<boolean> {
    const { items: games } = await pageOf(this.#store.games.startedBy(player), { limit: MOST_GAMES_SEARCHED });
    const found: StoredPart[] = [];
    for (let from = 0; from < games.length; from += GAMES_AT_ONCE) {
      const ids = games.slice(from, from + GAMES_AT_ONCE).map(({ id }) => partIdOf(id, subject));
      found.push(...(await this.#store.reviews.find(ids)).values());
    }
    // A subject leaves out the deal, so the choice must be the same too.
    return found.some(({ part }) => isError(part) && choicesIn(judgedIn(part)) === choicesIn(decision));
  }

  /** An error that the player has taken off the list stays off it, and one that is no longer an error comes off. */
  async #list(player: string, mistake: Mistake | CallMistake, subject: string, wasError: boolean): Promise<void> {
    const { mistakes } = this.#store;
    const found = { mistake, coach_version: COACH_VERSION };
    if (mistake.decision.verdict !== 'error') {
      if (wasError) await mistakes.remove(player, mistake.mistake_id);
    } else if (wasError || (await this.#wasFoundBefore(player, mistake, subject))) await mistakes.revise(found);
    else await mistakes.add({ ...found, created_at: new Date().toISOString() });
  }
}
