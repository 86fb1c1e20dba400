import { Refused } from '@tenace/api';
import type { BiddingQuestion, TaskInput, TaskName, TaskOutput, TaskRunner } from '@tenace/tasks';

export interface TimeLimit {
  readonly ms: number;
  /** The wait for a thread counts too, unless the refusal would blame the task for it. */
  readonly fromStart?: boolean;
  refusal(): Refused;
}

export async function runWithin<Name extends TaskName>(
  threads: TaskRunner,
  task: Name,
  input: TaskInput<Name>,
  { ms, fromStart = false, refusal }: TimeLimit,
): Promise<TaskOutput<Name>> {
  const controller = new AbortController();
  const { signal } = controller;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const startClock = (): void => {
    timer ??= setTimeout(() => controller.abort(), ms);
  };
  if (!fromStart) startClock();
  try {
    return await threads.run(task, input, { signal, onStart: startClock });
  } catch (error) {
    throw signal.aborted ? refusal() : error;
  } finally {
    clearTimeout(timer);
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
