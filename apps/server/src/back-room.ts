import { type Board, SCORING_OF_MODE } from '@tenace/domain';
import type { TaskRunner } from '@tenace/runtime';
import { boardsOf, type Game, type Log, tablesAwaited } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import type { FindingStore } from './store/findings.ts';

const JOBS_REMEMBERED = 50_000;

/**
 * Plays the other tables and works out par, in the background. Nothing is queued in the store: what is missing
 * follows from the game, so whoever next looks at it sets the work going again.
 */
export class BackRoom {
  readonly #background: TaskRunner;
  readonly #findings: FindingStore;
  readonly #log: Log;
  readonly #begun: LRUCache<string, true> = new LRUCache({ max: JOBS_REMEMBERED });
  #stopped: boolean = false;

  constructor(background: TaskRunner, findings: FindingStore, log: Log) {
    this.#background = background;
    this.#findings = findings;
    this.#log = log;
  }

  /** Runs after every change to a game, so the other tables start a board when the person does. */
  playOtherTables(game: Game): void {
    const { mode, strategy, boardCount } = game.settings;
    if (boardCount === undefined) return;
    for (const board of boardsOf(game)) {
      for (const table of tablesAwaited(game, board.board)) {
        this.#once(`${game.id} ${board.board} table ${table}`, async () => {
          const job = { board, table, strategy, scoring: SCORING_OF_MODE[mode] };
          const record = await this.#background.run('playOtherTable', job);
          await this.#findings.saveTable(game.id, board.board, table, record);
        });
      }
    }
  }

  /** For a board whose result screen was never opened. Solving every board as it ends would cost more than playing it. */
  findPar({ id }: Game, board: Board): void {
    this.#once(`${id} ${board.board} par`, async () => {
      if ((await this.#findings.parsOf(id, [board.board])).has(board.board)) return;
      await this.#findings.savePar(id, board.board, await this.#background.run('parScore', board));
    });
  }

  /** Work that is cut short from now on is no fault. */
  stop(): void {
    this.#stopped = true;
  }

  #once(job: string, work: () => Promise<void>): void {
    if (this.#stopped || this.#begun.has(job)) return;
    this.#begun.set(job, true);
    work().catch((err: unknown) => {
      this.#begun.delete(job);
      if (!this.#stopped) this.#log.error({ job, err }, 'Background work failed, and will be tried again');
    });
  }
}
