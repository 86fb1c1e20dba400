import type { TaskName, TaskReply } from '@tenace/tasks';
import { performTask } from '@tenace/tasks/perform';

export interface Job {
  readonly task: TaskName;
  readonly input: unknown;
  readonly cancel: Int32Array;
}

/** The entry of each thread in the pool. */
export default function work({ task, input, cancel }: Job): Promise<TaskReply> {
  return performTask(task, input, { cancel });
}
