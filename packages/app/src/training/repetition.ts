// When a miss comes back, by the Free Spaced Repetition Scheduler.
import type { Steps } from '@tenace/domain';
import { FSRSAlgorithm, type FSRSState, Rating } from 'ts-fsrs';
import type { Attempt } from '../ports/store.ts';
import { dayNumber } from './log.ts';

const FSRS = new FSRSAlgorithm({ enable_fuzz: false, enable_short_term: false });

/** What would wait longer than this has been learnt. */
const LONGEST_WAIT_DAYS = 30;

/** Days are as `dayNumber` gives them. */
export interface Schedule {
  readonly memory: FSRSState | null;
  readonly last: number;
  /** Null when it is not to come back. */
  readonly due: number | null;
}

function after(before: Schedule | undefined, { day, is_right, rating }: Attempt): Schedule {
  const last = Math.max(dayNumber(day), before?.last ?? -Infinity);
  // The player's own error, which has no rating, has been missed once already: at the table.
  if (is_right && rating !== null && !before?.memory) return { memory: null, last, due: null };
  const waited = last - (before?.last ?? last);
  const memory = FSRS.next_state(before?.memory ?? null, waited, is_right ? Rating.Good : Rating.Again);
  const wait = is_right ? FSRS.next_interval(memory.stability, waited) : 1;
  return { memory, last, due: wait > LONGEST_WAIT_DAYS ? null : last + wait };
}

/** Of each item that has been attempted. A miss always comes back on the next day. */
export function* scheduling(attempts: readonly Attempt[]): Steps<Map<string, Schedule>> {
  const schedules = new Map<string, Schedule>();
  for (const attempt of attempts) {
    schedules.set(attempt.item, after(schedules.get(attempt.item), attempt));
    yield;
  }
  return schedules;
}
