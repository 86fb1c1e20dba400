// How what the application stores is laid out in rows.
import type { GameExtras, GameRecord, Progress, StoredMistake, StoredPart } from '@tenace/app/store';
import type { Action } from '@tenace/table';
import type { Schema } from '../database/schema.ts';

export type ProgressColumns = Pick<Schema['games'], 'version' | 'waiting' | 'summary' | 'updated_at' | 'keeper'>;

/** The server that last changed a game owns it, and moves its robots. */
export const progressColumns = (progress: Progress, server: string): ProgressColumns => ({
  version: progress.version,
  waiting: Number(progress.robotOnTurn),
  summary: JSON.stringify(progress.summary),
  updated_at: progress.updated_at,
  keeper: server,
});

export const gameRow = (game: GameRecord, progress: Progress, server: string): Schema['games'] => ({
  id: game.id,
  player_id: game.player,
  created_at: game.created_at,
  ...progressColumns(progress, server),
});

export const actionRow = (game_id: string, version: number, action: Action): Schema['actions'] => ({
  game_id,
  version,
  action: JSON.stringify(action),
});

export const tableRow = (
  game_id: string,
  { board, table, record }: GameExtras['tables'][number],
): Schema['other_tables'] => ({
  game_id,
  board,
  place: table,
  score_ns: record.score_ns,
  record: JSON.stringify(record),
});

export const partRow = (game_id: string, { id, coach_version, part }: StoredPart): Schema['review_parts'] => ({
  id,
  game_id,
  coach_version,
  content: JSON.stringify(part),
});

export const partIn = ({ id, coach_version, content }: Schema['review_parts']): StoredPart => ({
  id,
  coach_version,
  part: JSON.parse(content),
});

export const mistakeRow = ({ mistake, coach_version, created_at }: StoredMistake): Schema['mistakes'] => ({
  id: mistake.mistake_id,
  game_id: mistake.game_id,
  content: JSON.stringify(mistake),
  coach_version,
  created_at,
});
