import { TODAYS_PROBLEMS } from '@tenace/problems';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { askAgain, useReply } from '../api/useReply.ts';
import { Button } from '../ui/Button.tsx';
import { TODAYS_SUMMARY, useToday } from './today.ts';
import { useGettingReady } from './useGettingReady.ts';
import { useStartProblem } from './useStartProblem.ts';

/** Starts today's ten, or goes on with them; once they are done, it leads to their summary. */
export function TodaysTenButton({ kind }: { readonly kind: 'primary' | 'plain' }): ReactNode {
  const answers = useReply('todaysTen', { day: useToday() }).reply?.answers ?? [];
  const { start, starting, error } = useStartProblem();
  useGettingReady();
  if (answers.length === TODAYS_PROBLEMS) {
    return (
      <Link href={TODAYS_SUMMARY} className="button button-plain todays-ten">
        Today's ten: done, {answers.filter(({ is_right }) => is_right).length} right
      </Link>
    );
  }
  // Another tab may have finished them.
  const begin = (): Promise<void> => start('today').then(() => askAgain('todaysTen'));
  return (
    <>
      {error && <p role="alert">{error}</p>}
      <Button kind={kind} className="todays-ten" disabled={starting} onClick={begin}>
        {answers.length > 0 ? `Today's ten: ${TODAYS_PROBLEMS - answers.length} to go` : "Today's ten problems"}
      </Button>
    </>
  );
}
