import type { Attempt, GameAddition, StoredMistake } from '@tenace/app/store';
import type { StoreKey, StoreValue } from 'idb';
import type { Name, Schema, Transaction } from '../schema.ts';

type Writing = Transaction<'readwrite'>;

/** False when the key is taken. A failed `add` would abort the whole transaction. */
export async function addNew<Store extends Name>(
  transaction: Writing,
  name: Store,
  key: StoreKey<Schema, Store>,
  value: StoreValue<Schema, Store>,
): Promise<boolean> {
  const store = transaction.objectStore(name);
  if ((await store.getKey(key)) !== undefined) return false;
  await store.add(value);
  return true;
}

export const LOG_STORES: Name[] = ['games', 'settings', 'log'];

type LogEnd = NonNullable<GameAddition['log']>;

async function addActions(transaction: Writing, game: string, { actions, progress }: LogEnd): Promise<void> {
  if (actions.length > 0) await transaction.objectStore('log').add({ game, version: progress.version, actions });
}

/** False when the id is taken. */
export async function startLog(transaction: Writing, game: GameAddition['game'], log: LogEnd): Promise<boolean> {
  const { id, player, created_at, settings } = game;
  if (!(await addNew(transaction, 'games', id, { id, player, created_at, ...log.progress }))) return false;
  await transaction.objectStore('settings').add({ id, settings });
  await addActions(transaction, id, log);
  return true;
}

export const addAttempt = (transaction: Writing, player: string, attempt: Attempt): Promise<boolean> =>
  addNew(transaction, 'attempts', [player, attempt.day, attempt.item], { ...attempt, player });

/** The check that decides which tab won a race. False unless the game is at the version `since`. */
export async function extendLog(transaction: Writing, id: string, log: LogEnd): Promise<boolean> {
  const games = transaction.objectStore('games');
  const before = await games.get(id);
  if (!before || before.version !== log.since) return false;
  const { attempt, ...progress } = log.progress;
  await games.put({ ...before, ...progress });
  if (attempt) await addAttempt(transaction, before.player, attempt);
  await addActions(transaction, id, log);
  return true;
}

export async function addMistake(transaction: Writing, found: StoredMistake): Promise<void> {
  const game = await transaction.objectStore('games').get(found.mistake.game_id);
  if (game) await addNew(transaction, 'mistakes', found.mistake.mistake_id, { ...found, player: game.player });
}

/** A game may be deleted while something is worked out for it. */
export const hasGame = async (transaction: Writing, id: string): Promise<boolean> =>
  (await transaction.objectStore('games').getKey(id)) !== undefined;
