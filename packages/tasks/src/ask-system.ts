import { dealCards, seededRandom } from '@tenace/domain';
import { BIDDING_QUESTIONS, type WithSystems } from './bidding-tasks.ts';
import type { RunOptions, TaskRunner } from './runner.ts';
import type { TaskInput, TaskName, TaskOutput } from './tasks.ts';

export type BiddingQuestion = keyof typeof BIDDING_QUESTIONS;

export const LONGEST_ANSWER_MS = 20_000;

const isOfBuiltIns = ({ systems = {} }: WithSystems): boolean =>
  Object.values(systems).every((source) => typeof source !== 'object');

/** Each call of an auction takes a millisecond or two to read. */
const MOST_CALLS_HERE = 32;

const isQuick = (question: TaskInput<BiddingQuestion>): boolean =>
  question.auction.length <= MOST_CALLS_HERE && isOfBuiltIns(question);

/** A built-in system answers on the spot. Someone's own pack, or a freak auction, goes to a thread, to hold nothing up. */
export const answeringBuiltInsHere = (threads: TaskRunner): TaskRunner => ({
  run: async <Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    options?: RunOptions,
  ): Promise<TaskOutput<Name>> =>
    task in BIDDING_QUESTIONS && isQuick(input as TaskInput<BiddingQuestion>)
      ? (BIDDING_QUESTIONS[task as BiddingQuestion](input as never) as TaskOutput<Name>)
      : threads.run(task, input, options),
});

export const askSystem = <Name extends BiddingQuestion>(
  threads: TaskRunner,
  name: Name,
  question: TaskInput<Name>,
  { signal = AbortSignal.timeout(LONGEST_ANSWER_MS) }: RunOptions = {},
): Promise<TaskOutput<Name>> => answeringBuiltInsHere(threads).run(name, question, { signal });

/** The first question takes a quarter of a second, so a server asks it before it has anyone to keep waiting. */
export function warmUpBidding(): void {
  const question = { dealer: 'N', vul: 'None', auction: ['1C'] } as const;
  BIDDING_QUESTIONS.meanings({ ...question, next: ['X'] });
  BIDDING_QUESTIONS.systemCall({ ...question, hand: dealCards(seededRandom(0)).E });
}
