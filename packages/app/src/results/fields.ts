import type { TableRecord } from '@tenace/domain';
import type { GameHeader, RobotScore } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import { type Room, roomOf } from '../daily/room.ts';
import { DAILY_TERMS, shownName } from '../daily/terms.ts';
import type { DailySets } from '../ports/daily.ts';
import type { Store } from '../ports/store.ts';

export interface OtherTable extends TableRecord {
  readonly assisted?: boolean;
}

const ROOMS_IN_MEMORY = 16;

/** The other tables of a duplicate game: its own robots, or else all who play the same day's boards. */
export class Fields {
  readonly #store: Store;
  /** Every move asks for the scores, and there may be thousands. */
  readonly #rooms: LRUCache<string, Room, string> = new LRUCache({
    max: ROOMS_IN_MEMORY,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: set }) => roomOf(this.#sets, set),
  });

  constructor(store: Store) {
    this.#store = store;
  }

  async scoresOf({ id, settings: { daily } }: GameHeader): Promise<readonly RobotScore[]> {
    if (!daily) return this.#store.results.robotScores(id);
    const { entrants, scores } = await this.#room(daily.set);
    const own = entrants.find(({ game_id }) => game_id === id)?.player;
    return scores.filter(({ player }) => player !== own);
  }

  /** By table. It has at least those whose scores have been given. */
  async tablesOf({ id, settings: { daily } }: GameHeader, board: number): Promise<Map<number, OtherTable>> {
    if (!daily) return this.#store.results.tablesOf(id, board);
    const tables: Map<number, OtherTable> = await this.#sets.tablesOf(daily.set, board);
    const { scores } = await this.#room(daily.set);
    const helped = new Set(scores.filter((each) => each.board === board && each.assisted).map(({ table }) => table));
    // Read afresh, since a name may have changed.
    for (const entrant of await this.#sets.entrantsOf(daily.set)) {
      const [record, names] = [tables.get(entrant.table), { [DAILY_TERMS.seat]: shownName(entrant) }];
      if (record) tables.set(entrant.table, { ...record, names, assisted: helped.has(entrant.table) });
    }
    return tables;
  }

  saveTable({ id, settings: { daily } }: GameHeader, board: number, table: number, record: TableRecord): Promise<void> {
    if (daily) return this.#sets.saveTable(daily.set, board, table, record);
    return this.#store.results.saveTable(id, board, table, record);
  }

  get #sets(): DailySets {
    if (!this.#store.daily) throw new Error("This store keeps no day's boards.");
    return this.#store.daily;
  }

  async #room(set: string): Promise<Room> {
    return this.#rooms.forceFetch(`${set} ${await this.#sets.revisionOf(set)}`, { context: set });
  }
}
