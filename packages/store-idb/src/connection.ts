import { type IDBPDatabase, openDB } from 'idb';
import { type Migration, migrate } from './migrate.ts';
import type { Name, Schema, Transaction } from './schema.ts';
import { troubleOf, unavailable } from './trouble.ts';

export interface ConnectionOptions {
  readonly name: string;
  readonly migrations: readonly Migration[];
  /** A frozen tab of an older release holds up an upgrade for as long as it likes. */
  readonly openingMs: number;
}

type Work<Mode extends IDBTransactionMode, Result> = (transaction: Transaction<Mode>) => Promise<Result>;

/** Connects when first used, and again whenever the browser or another tab has ended the connection. */
export class Connection {
  readonly #options: ConnectionOptions;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;
  #db: IDBPDatabase<Schema> | undefined;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  read<Result>(stores: Name[], work: Work<'readonly', Result>): Promise<Result> {
    return this.#transact(stores, 'readonly', work);
  }

  /** All of it or none. It resolves once the write is on the disk, and no other tab's comes between its requests. */
  write<Result>(stores: Name[], work: Work<'readwrite', Result>): Promise<Result> {
    return this.#transact(stores, 'readwrite', work);
  }

  /** Transactions under way still finish. */
  close(): void {
    this.#db?.close();
    [this.#db, this.#opening] = [undefined, undefined];
  }

  async #transact<Mode extends IDBTransactionMode, Result>(
    stores: Name[],
    mode: Mode,
    work: Work<Mode, Result>,
  ): Promise<Result> {
    const db = this.#db ?? (await this.#connected());
    try {
      const transaction = db.transaction(stores, mode, { durability: 'strict' });
      const doing = work(transaction).catch((error: unknown) => {
        abort(transaction);
        throw error;
      });
      const [result, end] = await Promise.allSettled([doing, transaction.done]);
      // When the browser aborts a transaction, its requests say only that; the transaction says why.
      if (result.status === 'rejected') throw transaction.error ?? result.reason;
      if (end.status === 'rejected') throw transaction.error ?? end.reason;
      return result.value;
    } catch (error) {
      // Safari can lose its connection without a word.
      if (this.#db === db) this.close();
      throw troubleOf(error);
    }
  }

  #connected(): Promise<IDBPDatabase<Schema>> {
    this.#opening ??= this.#open().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    const opening = this.#opening;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(unavailable('storage-blocked', 'the database did not open'));
      const timer = setTimeout(giveUp, this.#options.openingMs);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const { name, migrations } = this.#options;
    let fault: unknown;
    try {
      if (!globalThis.indexedDB) throw unavailable('storage-blocked', 'there is no IndexedDB');
      const db = await openDB(name, migrations.length, {
        upgrade(upgrading, from, _to, transaction) {
          migrate(upgrading, transaction, migrations.slice(from)).catch((error: unknown) => {
            fault = transaction.error ?? error;
          });
        },
        // A newer release wants to migrate it, or the player is clearing it.
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      this.#db = db as IDBPDatabase<Schema>;
      return this.#db;
    } catch (error) {
      throw troubleOf(fault ?? error);
    }
  }
}

function abort(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
