import { BIDDING_QUESTIONS } from './bidding-tasks.ts';
import type { RunOptions, TaskRunner } from './runner.ts';
import type { TaskInput, TaskOutput } from './tasks.ts';

const LONGEST_ANSWER_MS = 20_000;

/** A built-in system answers on the spot. Someone's own pack answers on a thread, where it can hold nothing up. */
export async function askSystem<Name extends keyof typeof BIDDING_QUESTIONS>(
  threads: TaskRunner,
  name: Name,
  question: TaskInput<Name>,
  { signal = AbortSignal.timeout(LONGEST_ANSWER_MS) }: RunOptions = {},
): Promise<TaskOutput<Name>> {
  const builtIn = Object.values(question.systems ?? {}).every((source) => typeof source !== 'object');
  return builtIn
    ? (BIDDING_QUESTIONS[name](question as never) as TaskOutput<Name>)
    : threads.run(name, question, { signal });
}
