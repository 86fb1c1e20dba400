import { listProblems, type ProblemEntry } from '@tenace/problems';
import type { NamedSystem } from '@tenace/table';
import type { Attempt } from '../ports/store.ts';
import type { Context } from '../services.ts';
import { withPauses } from '../shared/pauses.ts';
import { namedSystem } from '../systems/named-system.ts';
import { attemptsOf, dayNumber } from './log.ts';
import { type OwnError, ownErrors } from './own-errors.ts';
import { type Schedule, scheduling } from './repetition.ts';

/** Where a player stands on a day. */
export interface Standing {
  readonly day: string;
  readonly system: NamedSystem;
  readonly attempts: readonly Attempt[];
  readonly schedules: ReadonlyMap<string, Schedule>;
  readonly problems: readonly ProblemEntry[];
  /** Those last due come first, so that after a holiday yesterday's misses do not wait behind all the others. */
  readonly dueProblems: readonly ProblemEntry[];
  readonly dueErrors: readonly (readonly [item: string, error: OwnError])[];
}

export async function standingOf(context: Context, day: string, systemId?: string | null): Promise<Standing> {
  const [system, attempts, errors, problems] = await Promise.all([
    namedSystem(context, systemId ?? undefined),
    attemptsOf(context),
    ownErrors(context),
    listProblems(),
  ]);
  const schedules = await withPauses(scheduling(attempts));
  const today = dayNumber(day);
  const dueOn = (item: string): number => schedules.get(item)?.due ?? Infinity;
  const due = <Each>(all: readonly Each[], itemOf: (each: Each) => string): Each[] =>
    all.filter((each) => dueOn(itemOf(each)) <= today).sort((a, b) => dueOn(itemOf(b)) - dueOn(itemOf(a)));
  const dueErrors = [...due([...errors], ([item]) => item), ...[...errors].filter(([item]) => !schedules.has(item))];
  return { day, system, attempts, schedules, problems, dueProblems: due(problems, ({ id }) => id), dueErrors };
}
