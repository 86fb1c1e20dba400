// Where a server keeps each day's boards, and everyone's results on them. The robots have the first tables.
// A player is entered by `GameRecords.create`, and their results come with `append`, so that neither can be lost apart.
import type { Board, TableRecord } from '@tenace/domain';

export interface DailySet {
  readonly id: string;
  readonly day: string;
  readonly boards: readonly Board[];
}

export interface DailyResult {
  readonly board: number;
  readonly assisted: boolean;
  readonly record: TableRecord;
}

export interface DailyScore extends Omit<DailyResult, 'record'> {
  readonly table: number;
  readonly score_ns: number;
  readonly finished_at: string;
}

export interface Entrant {
  readonly table: number;
  readonly player: string;
  readonly name: string | null;
  /** Null once the game has been deleted. */
  readonly game_id: string | null;
}

export interface DailySets {
  /** The day's set, which is this one only if the day had none. Players are given tables from `firstTable` on. */
  keep(set: DailySet, firstTable: number): Promise<DailySet>;
  find(id: string): Promise<DailySet | null>;
  /** The ids of the sets that the player has entered on a day: one, unless a backup or another player has been added. */
  enteredOn(player: string, day: string): Promise<string[]>;
  /** Latest first. */
  daysOf(player: string, most: number): Promise<string[]>;
  entrantsOf(set: string): Promise<Entrant[]>;
  scoresOf(set: string): Promise<DailyScore[]>;
  /** Changes whenever a result or an entrant is added, or two entrants become one. */
  revisionOf(set: string): Promise<string>;
  /** By table: all of them, or those below a number. */
  tablesOf(set: string, board: number, below?: number): Promise<Map<number, TableRecord>>;
  /** For a table of robots. The first result stands. */
  saveTable(set: string, board: number, table: number, record: TableRecord): Promise<void>;
}
