import type { ThemeRecord } from '@tenace/api';
import type { ReactNode } from 'react';
import { LessonFrame } from '../lessons/LessonFrame.tsx';
import { LostImps } from './LostImps.tsx';
import { RatingPlot } from './RatingPlot.tsx';
import { Topics, themeTopic } from './Topics.tsx';
import { useTraining } from './useTraining.ts';
import { WHERE_RATINGS_COME_FROM } from './words.ts';

/** A rare theme may have no problem left to practise on. */
const hasMore = ({ problems, tried }: ThemeRecord): boolean => problems > tried;

export default function ProgressPage(): ReactNode {
  const { reply, error } = useTraining();
  if (!reply && !error) return null;
  return (
    <LessonFrame title="Your progress">
      <section className="paper">
        <h2>Most worth practising</h2>
        {error && <p role="alert">{error.message}</p>}
        {reply && <Topics topics={reply.themes.filter(hasMore).slice(0, 2).map(themeTopic)} />}
        <p className="quiet training-note">The themes that you have missed most of late, or else have tried least.</p>
      </section>
      <section className="paper">
        <h2>Your ratings</h2>
        <div className="rating-plots">
          {reply?.ratings.map((rating) => (
            <RatingPlot key={rating.skill} rating={rating} />
          ))}
        </div>
        <p className="quiet training-note">{WHERE_RATINGS_COME_FROM}</p>
      </section>
      <LostImps />
    </LessonFrame>
  );
}
