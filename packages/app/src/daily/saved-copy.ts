// In a file, a game of a day's boards is an ordinary game against the robots' tables, and stops at its last finished
// board. So a file shows no card before its time, and nothing that is opened from one can count.
import { phaseOf } from '@tenace/domain';
import { type Action, afterAction, newGame, readLog } from '@tenace/table';
import type { GameExtras, GameRecord, Store, StoredSettings } from '../ports/store.ts';
import { FIRST_PLAYERS_TABLE } from './terms.ts';

export interface SavedCopy {
  readonly settings: StoredSettings;
  readonly actions: readonly Action[];
  readonly boards: readonly number[];
}

/** Null until the first board is finished. */
export async function savedCopyOf({ games }: Store, record: GameRecord): Promise<SavedCopy | null> {
  const { daily: _, ...settings } = record.settings;
  const [actions, boards]: [Action[], number[]] = [[], []];
  let game = newGame({ ...record, settings: { ...settings, systems: undefined } });
  let finishedAt = 0;
  await readLog(games, record.id, (action) => {
    actions.push(action);
    game = afterAction(game, action);
    if (phaseOf(game.state) !== 'finished') return;
    finishedAt = game.version;
    boards.push(game.state.board);
  });
  return boards.length > 0 ? { settings, actions: actions.slice(0, finishedAt), boards } : null;
}

export async function robotTablesOn(
  { daily }: Store,
  set: string,
  boards: readonly number[],
): Promise<GameExtras['tables']> {
  const tables = [];
  for (const board of boards) {
    for (const [table, record] of (await daily?.tablesOf(set, board, FIRST_PLAYERS_TABLE)) ?? [])
      tables.push({ board, table, record });
  }
  return tables;
}
