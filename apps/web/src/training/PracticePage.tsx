import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Drills } from '../drills/Drills.tsx';
import { LessonFrame } from '../lessons/LessonFrame.tsx';
import { Problems } from './Problems.tsx';
import { Topics } from './Topics.tsx';
import { useTraining } from './useTraining.ts';

export default function PracticePage(): ReactNode {
  const { reply, error } = useTraining();
  // Nothing moves under a finger once the page is shown.
  if (!reply && !error) return null;
  return (
    <LessonFrame title="Practice">
      {error && (
        <section className="paper">
          <p role="alert">{error.message}</p>
        </section>
      )}
      <Problems training={reply} />
      <Drills />
      <section className="paper">
        <h2>Your own errors</h2>
        <p>A problem that you missed comes back among today's ten, and so does an error that a review has found.</p>
        {reply && reply.due > 0 && (
          <Topics topics={[{ among: 'due', name: 'Try them now', note: `${reply.due} due` }]} />
        )}
        <div className="lessons-buttons">
          <Link href="/mistakes" className="button button-plain">
            Errors to practise
          </Link>
        </div>
      </section>
    </LessonFrame>
  );
}
