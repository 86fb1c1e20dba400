import type { TaskName, TaskReply } from '@tenace/tasks';
import { performTask } from '@tenace/tasks/perform';

export interface Job {
  readonly task: TaskName;
  readonly input: unknown;
  readonly cancel: Int32Array;
  /** The thread writes here how many jobs it has begun, this one included. */
  readonly begun: Int32Array;
}

let jobsBegun = 0;

/** The entry of each thread in the pool. */
export default function work({ task, input, cancel, begun }: Job): Promise<TaskReply> {
  Atomics.store(begun, 0, ++jobsBegun);
  return performTask(task, input, { cancel });
}
