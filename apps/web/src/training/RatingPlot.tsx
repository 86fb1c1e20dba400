import type { SkillRating } from '@tenace/api';
import type { ReactNode } from 'react';
import { counted } from '../bridge/words.ts';
import { isProvisional, SKILL_NAMES } from './words.ts';

const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const STEP = 50;

/** One unit of the drawing is a hundredth of its width, and a rating point up. */
function Line({ days }: Pick<SkillRating, 'days'>): ReactNode {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const [start, end] = [Date.parse(first.day), Date.parse(last.day)];
  const ratings = days.map(({ rating }) => rating);
  const low = STEP * Math.floor(ratings.reduce((a, b) => Math.min(a, b)) / STEP - 0.2);
  const high = STEP * Math.ceil(ratings.reduce((a, b) => Math.max(a, b)) / STEP + 0.2);
  const across = (day: string): number => (end > start ? (100 * (Date.parse(day) - start)) / (end - start) : 50);
  const dates = [...new Set([start, end])].map((time) => DAY.format(time));
  const summary = `${first.rating} on ${dates[0]}${end > start ? `, and ${last.rating} on ${dates[1]}` : ''}`;
  return (
    <div className="rating-line">
      <div className="quiet" aria-hidden="true">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`-3 ${-high} 106 ${high - low}`} preserveAspectRatio="none" role="img" aria-label={summary}>
        <polyline points={days.map(({ day, rating }) => `${across(day)},${-rating}`).join(' ')} />
        <path d={`M${across(last.day)},${-last.rating}h0.01`} />
      </svg>
      <p className="quiet" aria-hidden="true">
        {dates.map((date) => (
          <span key={date}>{date}</span>
        ))}
      </p>
    </div>
  );
}

export function RatingPlot({ rating }: { readonly rating: SkillRating }): ReactNode {
  const { skill, answered, days } = rating;
  return (
    <div className="rating-plot">
      <h3>
        {SKILL_NAMES[skill]} {answered > 0 && <b>{rating.rating}</b>}
      </h3>
      <p className="quiet">
        {answered === 0
          ? 'Answer a problem to get a rating.'
          : `${isProvisional(rating) ? 'Provisional, from' : 'From'} ${counted(answered, 'problem')}`}
      </p>
      <Line days={days} />
    </div>
  );
}
