import type { TaskName, WorkKind } from '@tenace/tasks';

/** Tasks differ between releases, so a worker sees only the jobs of its own. */
export const queueName = (release: string, kind: WorkKind): string => `${release}-${kind}`;

/** Inputs and outputs travel as JSON text: PostgreSQL's own JSON refuses some strings that a pack may hold. */
export interface QueuedTask {
  readonly task: TaskName;
  readonly input: string;
  /** How far the sender's clock is ahead of the database's, in milliseconds. */
  readonly clockLead: number;
}
