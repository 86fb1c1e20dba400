import type { TaskName } from '../tasks.ts';

/** Each kind of work has a queue of its own, so that a long job never stands ahead of a card. */
export const LANES = ['table', 'review', 'background'] as const;
export type LaneName = (typeof LANES)[number];

export const byLane = <T>(valueFor: (lane: LaneName) => T): Record<LaneName, T> => ({
  table: valueFor('table'),
  review: valueFor('review'),
  background: valueFor('background'),
});

/** Tasks differ between releases, so a worker sees only the jobs of its own. */
export const queueName = (release: string, lane: LaneName): string => `${release}-${lane}`;

/** Inputs and outputs travel as JSON text: PostgreSQL's own JSON refuses some strings that a pack may hold. */
export interface QueuedTask {
  readonly task: TaskName;
  readonly input: string;
  /** How far the sender's clock is ahead of the database's, in milliseconds. */
  readonly clockLead: number;
}
