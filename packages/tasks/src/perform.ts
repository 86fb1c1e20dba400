import { InputError } from '@tenace/domain';
import { PackError } from '@tenace/rules';
import { checkLimit, type Limit } from '@tenace/solver';
import type { TaskReply } from './runner.ts';
import { TASKS, type TaskName } from './tasks.ts';

/** Does a task on this thread. It is what a runner's threads call. */
export async function performTask(task: TaskName, input: unknown, limit: Limit = {}): Promise<TaskReply> {
  // The task may have been aborted while it waited.
  checkLimit(limit);
  try {
    return { output: await TASKS[task](input as never, limit) };
  } catch (error) {
    if (error instanceof InputError || error instanceof PackError) return { badInput: error.message };
    throw error;
  }
}
