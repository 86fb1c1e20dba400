// The results that the teacher has opened in this browser.
import { InputError } from '@tenace/domain';
import { type IDBPDatabase, openDB } from 'idb';
import type { SentResults } from './results-file.ts';

export interface KeptResults extends SentResults {
  /** Rises in the order of opening. */
  readonly pupil: number;
}

const SENT = 'sent';

async function withResults<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
  try {
    const db = await openDB('tenace-sent-results', 1, {
      upgrade(empty) {
        const store = empty.createObjectStore(SENT, { keyPath: 'pupil', autoIncrement: true });
        store.createIndex('game', ['lesson_id', 'game_id'], { unique: true });
        store.createIndex('lesson', 'lesson_id');
      },
    });
    return await work(db).finally(() => db.close());
  } catch {
    throw new InputError("This browser will not keep pupils' results: its storage is full or forbidden.");
  }
}

/** A board stands as it was first opened, but for a review that it lacked. */
function merged(kept: KeptResults, sent: SentResults): KeptResults {
  const known = kept.boards.map((board, at) => ({ ...board, errors: board.errors ?? sent.boards[at]?.errors ?? null }));
  return { ...kept, boards: [...known, ...sent.boards.slice(known.length)] };
}

/** A game that is sent again adds to its own row. */
export const keepResults = (sent: SentResults): Promise<void> =>
  withResults(async (db) => {
    const { store, done } = db.transaction(SENT, 'readwrite', { durability: 'strict' });
    const kept = await store.index('game').get([sent.lesson_id, sent.game_id]);
    await Promise.all([store.put(kept ? merged(kept, sent) : sent), done]);
  });

/** Of one lesson, or of all. */
export const keptResults = (lessonId?: string): Promise<KeptResults[]> =>
  withResults((db) => db.getAllFromIndex(SENT, 'lesson', lessonId));

export const forgetResults = (pupils: readonly number[]): Promise<void> =>
  withResults(async (db) => {
    const { store, done } = db.transaction(SENT, 'readwrite');
    await Promise.all([...pupils.map((pupil) => store.delete(pupil)), done]);
  });
