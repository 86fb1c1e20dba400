// Where the application keeps things. A promise resolves only once its write would survive a crash, and a store that
// cannot do its work rejects with `Unavailable`. test/store-contract holds every store to this. A store that works
// on the caller's thread lets other work run between its queries, so a long series of them holds nothing up.
import type { CallMistake, GameSummary, Mistake, Review, StoredSystem, SystemSummary } from '@tenace/api';
import type { Side, TableRecord } from '@tenace/domain';
import type { Action, GameSettings, RobotScore } from '@tenace/table';
import type { Attempt, Attempts } from './attempts.ts';
import type { Classes } from './classes.ts';
import type { DailyResult, DailySets } from './daily.ts';
import type { Drafts } from './drafts.ts';

export type * from './attempts.ts';
export type * from './classes.ts';
export type * from './daily.ts';
export * from './drafts.ts';
export { Unavailable } from './unavailable.ts';

export interface Store {
  readonly games: GameRecords;
  readonly results: BoardResults;
  readonly reviews: ReviewParts;
  readonly mistakes: Mistakes;
  readonly systems: Systems;
  readonly drafts: Drafts;
  readonly attempts: Attempts;
  readonly packs: Packs;
  /** Only a server has them. */
  readonly lessons?: SharedLessons;
  readonly classes?: Classes;
  readonly transfers: Transfers;
  /** Only a server has them. */
  readonly daily?: DailySets;
  /** Hears of games that another tab has changed. The word may be lost. */
  onChangeElsewhere?(listener: (gameId: string) => void): void;
}

/** A system as a game's settings store it, by the hashes of its packs. */
export interface PinnedSystem {
  readonly name: string;
  /** The player's own files, if any. */
  readonly own: string | null;
  /** The built-in system that is played, when there are no files. Without it, the default one. */
  readonly base?: string | undefined;
  /** The built-in files as they were when the game began. */
  readonly edition: string;
}

export type StoredSettings = Omit<GameSettings, 'systems'> & {
  readonly systems?: Readonly<Record<Side, PinnedSystem>> | undefined;
};

/** Times are ISO 8601. */
export interface GameRecord {
  readonly id: string;
  readonly player: string;
  readonly settings: StoredSettings;
  readonly created_at: string;
}

/** What follows from a game's log, kept beside it so that listing games replays none. */
export interface Progress {
  readonly version: number;
  readonly robotOnTurn: boolean;
  readonly summary: Omit<GameSummary, 'updated_at'>;
  readonly updated_at: string;
  /** In a game of a day's boards, the board that has just been finished. */
  readonly dailyResult?: DailyResult | undefined;
  /** In a problem, the answer that has just been given. `append` adds it to the player's attempts, in the same write. */
  readonly attempt?: Attempt | undefined;
}

export type GameStart = Pick<GameRecord, 'id' | 'created_at'> & Pick<Progress, 'summary'>;

export interface GameRecords {
  /** Rejects, with nothing written, a player's second game of one day's boards. */
  create(game: GameRecord, progress: Progress): Promise<void>;
  find(id: string): Promise<(GameRecord & Pick<Progress, 'updated_at'>) | null>;
  ownerOf(id: string): Promise<string | null>;
  /** The log after its first `version` actions, or the first `most` of that. */
  actionsSince(id: string, version: number, most?: number): Promise<Action[]>;
  /** Saves the action that led to `progress`. False, with nothing written, unless the game is at the version before. */
  append(id: string, progress: Progress, action: Action): Promise<boolean>;
  versionsOf(ids: readonly string[]): Promise<Map<string, number>>;
  /** The player's games, newest first. They are read as they are asked for. */
  startedBy(player: string): AsyncIterable<GameStart>;
  /** Likewise, last played first. */
  summariesOf(player: string): AsyncIterable<GameSummary>;
  /**
   * With its log, results, reviews and mistakes. Its packs stay, since other games may share them. What is
   * worked out for it afterwards is dropped.
   */
  delete(id: string): Promise<void>;
}

/** What is worked out about a game's boards in the background. Each result is saved once: the first stands. */
export interface BoardResults {
  saveTable(gameId: string, board: number, table: number, record: TableRecord): Promise<void>;
  /** The robots' tables that have finished a board, by their number. */
  tablesOf(gameId: string, board: number): Promise<Map<number, TableRecord>>;
  /** In order of board, then of table. */
  robotScores(gameId: string): Promise<RobotScore[]>;
  /** Par is null for a deal that could not be solved in time. */
  savePar(gameId: string, board: number, par: number | null): Promise<void>;
  /** Par by board number, for those of `boards` that have been worked on. */
  parsOf(gameId: string, boards: readonly number[]): Promise<Map<number, number | null>>;
}

/** What one piece of work adds to a review. */
export type Part = Partial<
  Pick<Review, 'names' | 'alerts' | 'comments' | 'calls' | 'robot_calls' | 'double_dummy' | 'decisions'>
>;

export interface StoredPart {
  readonly id: string;
  readonly coach_version: number;
  readonly part: Part;
}

export interface ReviewParts {
  /** The first of an id stands, until a later version of the coach replaces it. */
  save(gameId: string, part: StoredPart): Promise<void>;
  /** Those that have been saved, by id. `ids` is never empty. */
  find(ids: readonly string[]): Promise<Map<string, StoredPart>>;
}

/** The id of an error in the auction starts with this, which no other id can. */
export const CALL_MISTAKE = 'call.';

export interface MistakeKinds {
  readonly cards: Mistake;
  readonly calls: CallMistake;
}

export interface StoredMistake {
  readonly mistake: Mistake | CallMistake;
  readonly coach_version: number;
  readonly created_at: string;
}

/** The errors that reviews have found, until the player takes them off the list. */
export interface Mistakes {
  /** Does nothing if its id is on the list. */
  add(found: StoredMistake): Promise<void>;
  /** Replaces an earlier coach's account of it, where it stands in the list. Does nothing if it is not there. */
  revise(found: Omit<StoredMistake, 'created_at'>): Promise<void>;
  /** The newest `limit` of one kind, and how many of it there are. */
  listOf<Kind extends keyof MistakeKinds>(
    player: string,
    kind: Kind,
    limit: number,
  ): Promise<{ mistakes: MistakeKinds[Kind][]; total: number }>;
  /** Whether the player had it. */
  remove(player: string, id: string): Promise<boolean>;
}

export interface SystemRecord extends StoredSystem {
  /** A stamp of each earlier save, by which a file's copy of the system is known to be older, newer or neither. */
  readonly earlier: readonly string[];
}

/** The players' own bidding systems, as last saved. Each game keeps its own copy, in `Packs`. */
export interface Systems {
  /** Last saved first. */
  summariesOf(player: string): Promise<SystemSummary[]>;
  find(player: string, id: string): Promise<SystemRecord | null>;
  ownerOf(id: string): Promise<string | null>;
  /** False, with nothing written, when the id is taken. */
  create(player: string, system: SystemRecord): Promise<boolean>;
  /** False, with nothing written, unless the stored system is at the version before. */
  replace(system: SystemRecord): Promise<boolean>;
  delete(id: string): Promise<void>;
}

/** The JSON text of each pack that a game was played with, by its hash. */
export interface Packs {
  keep(hash: string, text: string): Promise<void>;
  read(hash: string): Promise<string | null>;
}

/** The text of each lesson that has a short link, by its hash. None is ever changed or removed. */
export interface SharedLessons {
  keep(id: string, player: string, text: string): Promise<void>;
  read(id: string): Promise<string | null>;
  /** How many the player was the first to share. */
  countBy(player: string): Promise<number>;
}

/** What is stored about a game besides its log and its reviews. */
export interface GameExtras {
  readonly tables: readonly { readonly board: number; readonly table: number; readonly record: TableRecord }[];
  readonly pars: readonly { readonly board: number; readonly par: number | null }[];
  readonly mistakes: readonly StoredMistake[];
}

export interface GameAddition extends GameExtras {
  readonly game: GameRecord;
  /** The end of its log, if that is to be added: the actions after the version `since`, which is null for a new game. */
  readonly log?: { readonly since: number | null; readonly actions: readonly Action[]; readonly progress: Progress };
  readonly reviews: readonly StoredPart[];
}

/** Whole games, on their way to a file or from one. */
export interface Transfers {
  extrasOf(gameId: string): Promise<GameExtras>;
  reviewsOf(gameId: string): Promise<StoredPart[]>;
  /**
   * Adds all of it, or nothing; whatever is there already stands. False when the game is not at the version `since`, or
   * is new and its id is taken.
   */
  add(addition: GameAddition): Promise<boolean>;
}
