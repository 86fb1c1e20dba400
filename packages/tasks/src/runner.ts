import { InputError } from '@tenace/domain';
import type { TaskInput, TaskName, TaskOutput } from './tasks.ts';

export interface RunOptions {
  /** An abort rejects at once with the signal's reason, and stops the work. */
  readonly signal?: AbortSignal | undefined;
  /** Whose work it is, so that threads are shared fairly. All work with no player counts as one player's. */
  readonly player?: string | undefined;
  /** Called when one of this machine's threads takes the task up. */
  readonly onStart?: (() => void) | undefined;
}

/** Runs the tasks of tasks.ts away from the caller's thread. */
export interface TaskRunner {
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, options?: RunOptions): Promise<TaskOutput<Name>>;
}

/** Passes each task on to the runner that is chosen for it. */
export const routed = (runnerFor: (task: TaskName, input: unknown) => TaskRunner): TaskRunner => ({
  run: (task, input, options) => runnerFor(task, input).run(task, input, options),
});

/** Most urgent first. Each kind has a runner of its own, so that a long job never stands ahead of a card. */
export const WORK_KINDS = ['table', 'review', 'background'] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

export const byWorkKind = <T>(valueFor: (kind: WorkKind) => T): Record<WorkKind, T> => ({
  table: valueFor('table'),
  review: valueFor('review'),
  background: valueFor('background'),
});

/** An error loses its class between threads, so bad input travels as a value. */
export type TaskReply = { readonly output: unknown } | { readonly badInput: string };

export function outputOf<Name extends TaskName>(reply: TaskReply): TaskOutput<Name> {
  if ('badInput' in reply) throw new InputError(reply.badInput);
  return reply.output as TaskOutput<Name>;
}
