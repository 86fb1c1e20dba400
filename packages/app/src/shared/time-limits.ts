import { Refused } from '@tenace/api';
import type { BiddingQuestion, TaskInput, TaskName, TaskOutput, TaskRunner } from '@tenace/tasks';

export interface TimeLimit {
  /** Includes the wait for a thread. */
  readonly ms: number;
  refusal(): Refused;
}

export async function runWithin<Name extends TaskName>(
  threads: TaskRunner,
  task: Name,
  input: TaskInput<Name>,
  { ms, refusal }: TimeLimit,
): Promise<TaskOutput<Name>> {
  const signal = AbortSignal.timeout(ms);
  try {
    return await threads.run(task, input, { signal });
  } catch (error) {
    throw signal.aborted ? refusal() : error;
  }
}

export const SYSTEM_ANSWER: TimeLimit = {
  ms: 20_000,
  refusal: () => new Refused('too-slow', 'The bidding system took too long to answer. Please try again.'),
};

export const askSystem = <Name extends BiddingQuestion>(
  threads: TaskRunner,
  name: Name,
  question: TaskInput<Name>,
): Promise<TaskOutput<Name>> => runWithin(threads, name, question, SYSTEM_ANSWER);
