import { type Board, SCORING_OF_MODE } from '@tenace/domain';
import { boardsOf, firstAttemptAt, type Game, type Log, type TableState, tablesAwaited } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { LRUCache } from 'lru-cache';
import { EXPERT_TABLE, mayStart, playExpertTable } from '../drills/expert-table.ts';
import type { JobLeases } from '../ports/job-leases.ts';
import { type BoardResults, Unavailable } from '../ports/store.ts';
import { KeyedLimiter } from '../shared/keyed-limiter.ts';
import type { Fields } from './fields.ts';

const JOBS_REMEMBERED = 50_000;
/** After this long, a look at the game asks again whether the job is in hand. */
const REMEMBERED_MS = 30_000;
/** One player's further tasks wait behind their own, not in everyone's queue. */
const TASKS_EACH = 16;

const tablesJob = (gameId: string, board: number): string => `${gameId} ${board} tables`;

/**
 * Plays the other tables and works out par, in the background. What is missing follows from the game, so whoever next
 * looks at it sets the work going again. A lease says only which server has a board's tables in hand.
 */
export class BackgroundAnalysis {
  readonly #threads: TaskRunner;
  readonly #results: BoardResults;
  readonly #fields: Fields;
  readonly #leases: JobLeases;
  readonly #log: Log;
  readonly #running: Set<string> = new Set();
  readonly #turns: KeyedLimiter = new KeyedLimiter(TASKS_EACH);
  /** Done, or left to another server. */
  readonly #seenTo: LRUCache<string, true> = new LRUCache({ max: JOBS_REMEMBERED, ttl: REMEMBERED_MS });
  #stopped: boolean = false;

  constructor(threads: TaskRunner, results: BoardResults, fields: Fields, leases: JobLeases, log: Log) {
    this.#threads = threads;
    this.#results = results;
    this.#fields = fields;
    this.#leases = leases;
    this.#log = log;
  }

  /** Runs after every change to a game, so the other tables start a board when the person does. */
  playOtherTables(game: Game): void {
    if (game.settings.drill && mayStart(game, game.state))
      this.playExpertTable(game, firstAttemptAt(game, game.state.board) ?? game.state);
    if (game.settings.boardCount === undefined) return;
    for (const board of boardsOf(game)) {
      if (tablesAwaited(game, board.board).length > 0)
        this.#once(tablesJob(game.id, board.board), () => this.#playBoard(game, board));
    }
  }

  /** For a board of a drill. */
  playExpertTable(game: Game, board: TableState): void {
    this.#once(tablesJob(game.id, board.board), async () => {
      if ((await this.#results.tablesOf(game.id, board.board)).has(EXPERT_TABLE)) return;
      if (!(await this.#leases.take(game.id, board.board))) return;
      const run: TaskRunner['run'] = (...task) => this.#turns.run(game.player, () => this.#threads.run(...task));
      const playing = playExpertTable({ run }, game, board);
      await this.#finish(game, board, [
        playing.then((record) => this.#fields.saveTable(game, board.board, EXPERT_TABLE, record)),
      ]);
    });
  }

  isPlaying(gameId: string, board: number): boolean {
    return this.#running.has(tablesJob(gameId, board));
  }

  /** For a board that was left half played. */
  resume(game: Game, board: number): void {
    this.#seenTo.delete(tablesJob(game.id, board));
    this.playOtherTables(game);
  }

  /** For a board whose result screen was never opened. Solving every board as it ends would cost more than playing it. */
  findPar({ id, player }: Game, board: Board): void {
    this.#once(`${id} ${board.board} par`, async () => {
      if ((await this.#results.parsOf(id, [board.board])).has(board.board)) return;
      // A deal that proves hard is solved on other threads, where its minutes hold up no table.
      const par =
        (await this.#turns.run(`${player} par`, () => this.#threads.run('parScore', board, { player }))) ??
        (await this.#threads.run('hardParScore', board, { player }));
      await this.#results.savePar(id, board.board, par);
    });
  }

  /** Work that is cut short from now on is no fault. */
  stop(): void {
    this.#stopped = true;
  }

  async #playBoard(game: Game, board: Board): Promise<void> {
    const { mode, strategy, daily } = game.settings;
    if (!(await this.#leases.take(game.id, board.board, daily?.set))) return;
    // A day's tables are everyone's: they bid no one player's system, and another's game may have just played them.
    const systems = daily ? undefined : game.settings.systems;
    const robotScores = daily ? await this.#fields.scoresOf(game) : game.robotScores;
    await this.#finish(
      game,
      board,
      tablesAwaited({ ...game, robotScores }, board.board).map(async (table) => {
        const job = { board, table, strategy, systems, scoring: SCORING_OF_MODE[mode] };
        const record = await this.#turns.run(game.player, () =>
          this.#threads.run('playOtherTable', job, { player: game.player }),
        );
        await this.#fields.saveTable(game, board.board, table, record);
      }),
    );
  }

  /** Waits for a board's tables, and gives up their lease. */
  async #finish(game: Game, board: Board, tables: readonly Promise<void>[]): Promise<void> {
    const outcomes = await Promise.allSettled(tables);
    const faults = outcomes.flatMap((each): unknown[] => (each.status === 'rejected' ? [each.reason] : []));
    // A job whose lease is left is taken up again unasked, which must not happen to one that always fails.
    const cutShort = faults.length > 0 && (this.#stopped || faults.every((fault) => fault instanceof Unavailable));
    if (!cutShort) await this.#leases.release(game.id, board.board);
    if (faults.length > 0) throw faults[0];
  }

  #once(job: string, work: () => Promise<void>): void {
    if (this.#stopped || this.#running.has(job) || this.#seenTo.has(job)) return;
    this.#running.add(job);
    work()
      .then(() => this.#seenTo.set(job, true))
      .catch((err: unknown) => {
        if (!this.#stopped) this.#log.error({ job, err }, 'Background work failed, and will be tried again');
      })
      .finally(() => this.#running.delete(job));
  }
}
