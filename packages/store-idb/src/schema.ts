import type {
  Attempt,
  DraftHead,
  DraftRecord,
  GameExtras,
  GameRecord,
  Progress,
  StoredMistake,
  StoredPart,
  SystemRecord,
} from '@tenace/app/store';
import type { Action } from '@tenace/table';
import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';

/** As the migrations leave it. */
export interface Schema extends DBSchema {
  games: {
    key: string;
    value: Omit<GameRecord, 'settings'> & Progress;
    indexes: { byStart: [player: string, created_at: string] };
  };
  /** Apart from `games`, since they may be megabytes and a move rewrites the whole of a record. */
  settings: { key: string; value: Pick<GameRecord, 'id' | 'settings'> };
  /** A run of a game's actions, up to `version`: one for a move, and many for a game from a file. */
  log: { key: [game: string, version: number]; value: { game: string; version: number; actions: readonly Action[] } };
  tables: { key: [game: string, board: number, table: number]; value: GameExtras['tables'][number] & { game: string } };
  pars: { key: [game: string, board: number]; value: GameExtras['pars'][number] & { game: string } };
  reviews: { key: string; value: StoredPart & { game: string }; indexes: { byGame: string } };
  mistakes: {
    key: string;
    value: StoredMistake & { player: string };
    indexes: { byGame: string; byTime: [player: string, created_at: string] };
  };
  systems: { key: string; value: SystemRecord & { player: string }; indexes: { byPlayer: string } };
  drafts: { key: string; value: DraftHead & { player: string }; indexes: { byPlayer: string } };
  /** Apart from `drafts`, so that listing them reads no lesson. */
  draftLessons: { key: string; value: Pick<DraftRecord, 'draft_id' | 'lesson'> };
  attempts: { key: [player: string, day: string, item: string]; value: Attempt & { player: string } };
  packs: { key: string; value: { hash: string; text: string } };
}

export type Name = StoreNames<Schema>;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, Name[], Mode>;

/** Every key that begins with these values. A list sorts after any number or text. */
export const startingWith = (...values: (string | number)[]): IDBKeyRange => IDBKeyRange.bound(values, [...values, []]);
