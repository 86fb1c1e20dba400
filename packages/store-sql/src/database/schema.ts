import type { StrategyName } from '@tenace/domain';
import type { Generated, Kysely } from 'kysely';

// Times are ISO 8601 text and documents are JSON text, which every database stores alike.

export const DELETED = -1;

export interface Schema {
  /** `link_issue` rises each time the player's links are cancelled. */
  players: { id: string; created_at: string; name: string | null; link_issue: Generated<number> };
  player_tokens: { hash: string; player_id: string };
  player_links: { hash: string; player_id: string };
  games: {
    id: string;
    player_id: string;
    /** `DELETED` while a long game's parts are being deleted. */
    version: number;
    /** 1 while a robot is on turn. */
    waiting: number;
    /** The owning server, which moves its robots. */
    keeper: string;
    /** What the list of games shows, so that listing replays no log. */
    summary: string;
    created_at: string;
    updated_at: string;
  };
  game_settings: { game_id: string; settings: string };
  actions: { game_id: string; version: number; action: string };
  /** `place` is the table's place in the room. */
  other_tables: { game_id: string; board: number; place: number; score_ns: number; record: string };
  /** Job leases: the boards that the other tables are playing, and on which server. A day's games share one, by `set_id`. */
  chores: { game_id: string; board: number; keeper: string; set_id: string | null };
  /** Par is null for a deal that could not be solved in time. */
  pars: { game_id: string; board: number; par_ns: number | null };
  /** `id` is a hash of what was reviewed, so a board that is played again gets new parts only where it differs. */
  review_parts: { id: string; game_id: string; content: string; coach_version: number };
  mistakes: { id: string; game_id: string; content: string; coach_version: number; created_at: string };
  /** First answers to problems. */
  attempts: { player_id: string; day: string; item: string; content: string };
  /** The lessons that players are writing. */
  drafts: {
    id: string;
    player_id: string;
    title: string;
    boards: number;
    version: number;
    updated_at: string;
    revision: string;
    lesson: string;
  };
  systems: {
    id: string;
    player_id: string;
    name: string;
    version: number;
    files: string;
    earlier: string;
    updated_at: string;
  };
  packs: { hash: string; files: string };
  /** `player_id` is whoever first shared it. */
  shared_lessons: { id: string; player_id: string; lesson: string };
  /** `teacher_key` is kept as it is, to be shown again: it opens nothing but what is stored beside it. */
  classes: {
    id: string;
    player_id: string;
    teacher_key: string;
    name: string;
    title: string;
    strategy: StrategyName;
    created_at: string;
    last_place: number;
    lesson: string;
  };
  class_pupils: { class_id: string; place: number; player_id: string; name: string; game_id: string };
  /** A day's boards. `next_place` is the table that the next player to enter gets. */
  daily_sets: { id: string; day: string; boards: string; next_place: number };
  /** The set that is dealt to whoever starts on a day. */
  daily_calendar: { day: string; set_id: string };
  /** It outlasts its game, which is then null. A player has two only if two players were joined. */
  daily_entries: { set_id: string; place: number; player_id: string; game_id: string | null };
  /** The robots' tables have the first places, and no entries. */
  daily_results: {
    set_id: string;
    board: number;
    place: number;
    score_ns: number;
    assisted: number;
    finished_at: string;
    record: string;
  };
}

export type Database = Kysely<Schema>;
