import { BIDDING_QUESTIONS, type WithSystems } from './bidding-tasks.ts';
import type { RunOptions, TaskRunner } from './runner.ts';
import type { TaskInput, TaskName, TaskOutput } from './tasks.ts';

export type BiddingQuestion = keyof typeof BIDDING_QUESTIONS;

export const LONGEST_ANSWER_MS = 20_000;

const isOfBuiltIns = ({ systems = {} }: WithSystems): boolean =>
  Object.values(systems).every((source) => typeof source !== 'object');

/** A built-in system answers on the spot. Someone's own pack answers on a thread, where it can hold nothing up. */
export const answeringBuiltInsHere = (threads: TaskRunner): TaskRunner => ({
  run: async <Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    options?: RunOptions,
  ): Promise<TaskOutput<Name>> =>
    task in BIDDING_QUESTIONS && isOfBuiltIns(input as WithSystems)
      ? (BIDDING_QUESTIONS[task as BiddingQuestion](input as never) as TaskOutput<Name>)
      : threads.run(task, input, options),
});

export const askSystem = <Name extends BiddingQuestion>(
  threads: TaskRunner,
  name: Name,
  question: TaskInput<Name>,
  { signal = AbortSignal.timeout(LONGEST_ANSWER_MS) }: RunOptions = {},
): Promise<TaskOutput<Name>> => answeringBuiltInsHere(threads).run(name, question, { signal });
