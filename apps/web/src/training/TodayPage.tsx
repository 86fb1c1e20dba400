import type { TodaysTen } from '@tenace/api';
import { TODAYS_PROBLEMS } from '@tenace/problems';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { LessonFrame } from '../lessons/LessonFrame.tsx';
import { Notice } from '../ui/Notice.tsx';
import { TodaysTenButton } from './TodaysTenButton.tsx';
import { skillTopic, Topics } from './Topics.tsx';
import { useToday } from './today.ts';
import { useTraining } from './useTraining.ts';
import { SKILL_NAMES } from './words.ts';

function tally({ answers }: TodaysTen): string {
  if (answers.length === 0) return 'You have not begun today’s ten.';
  const right = answers.filter(({ is_right }) => is_right).length;
  const soFar = answers.length < TODAYS_PROBLEMS ? ' so far' : '';
  const misses = right < answers.length ? ' What you missed will come back.' : '';
  return `You have ${right} right of ${answers.length}${soFar}.${misses}`;
}

function Answer({ skill, theme, is_own_error, is_right, game_id }: TodaysTen['answers'][number]): ReactNode {
  const about = is_own_error ? 'From a game of yours' : theme;
  const words = (
    <>
      <b>{is_right ? 'Right' : 'Missed'}</b> <span>{[SKILL_NAMES[skill], about].filter(Boolean).join(' · ')}</span>
    </>
  );
  return <li data-right={is_right}>{game_id ? <Link href={`/games/${game_id}`}>{words}</Link> : <p>{words}</p>}</li>;
}

export default function TodayPage(): ReactNode {
  const { reply, error } = useReply('todaysTen', { day: useToday() });
  const ratings = useTraining().reply?.ratings;
  if (!reply) return error && <Notice title={error.message} />;
  return (
    <LessonFrame title="Today's ten">
      <section className="paper">
        <h2>How you did</h2>
        <p>{tally(reply)}</p>
        {reply.answers.length < TODAYS_PROBLEMS && <TodaysTenButton kind="primary" />}
        <ol className="todays-answers">
          {reply.answers.map((answer, place) => (
            <Answer key={place} {...answer} />
          ))}
        </ol>
      </section>
      <section className="paper">
        <h2>More problems</h2>
        {ratings && <Topics topics={ratings.map(skillTopic)} />}
        <div className="lessons-buttons">
          <Link href="/practice" className="button button-plain">
            Practice
          </Link>
          <Link href="/progress" className="button button-plain">
            Your progress
          </Link>
        </div>
      </section>
    </LessonFrame>
  );
}
