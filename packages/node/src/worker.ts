import type { TaskName, TaskReply } from '@tenace/tasks';
import { performTask } from '@tenace/tasks/perform';

export interface Job {
  readonly task: TaskName;
  readonly input: unknown;
  readonly cancel: Int32Array;
}

/** Called first, to learn when this module has loaded. */
export const loaded = (): true => true;

/** The entry of each thread in a pool. */
export default function work({ task, input, cancel }: Job): Promise<TaskReply> {
  return performTask(task, input, { cancel });
}
