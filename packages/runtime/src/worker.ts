import { InputError } from '@tenace/domain';
import { PackError } from '@tenace/rules';
import { checkLimit } from '@tenace/solver';
import { TASKS, type TaskName } from './tasks.ts';

export interface Job {
  readonly task: TaskName;
  readonly input: unknown;
  readonly cancel: Int32Array;
}

/** An error loses its class between threads, so bad input travels as a value. */
export type Reply = { readonly output: unknown } | { readonly badInput: string };

/** The entry of each thread in the pool. */
export default async function work({ task, input, cancel }: Job): Promise<Reply> {
  // The job may have been aborted while it waited.
  checkLimit({ cancel });
  try {
    return { output: await TASKS[task](input as never, { cancel }) };
  } catch (error) {
    if (error instanceof InputError || error instanceof PackError) return { badInput: error.message };
    throw error;
  }
}
