import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../bridge/words.ts';
import { keptResults } from './kept-results.ts';
import { OpenResults, SENT_RESULTS } from './OpenResults.tsx';
import { sentGridPath } from './sent-grid.ts';

/** Each lesson once, with the one that was last sent first. */
async function sentLessons(): Promise<{ id: string; title: string; pupils: number }[]> {
  const kept = (await keptResults()).sort((a, b) => b.pupil - a.pupil);
  const titles = new Map(kept.map(({ lesson_id, title }) => [lesson_id, title]));
  return [...titles].map(([id, title]) => ({ id, title, pupils: kept.filter((each) => each.lesson_id === id).length }));
}

/** For the teachers' home page, where there is no server. */
export function SentToYou(): ReactNode {
  const { data, error } = useQuery({ queryKey: [SENT_RESULTS], queryFn: sentLessons });
  return (
    <section className="teach-panel paper">
      <h2>Your pupils’ results</h2>
      <p>A pupil sends them from the lesson’s summary, as a link or a file. Each one that you open joins a grid.</p>
      <div className="teach-row">
        <OpenResults />
      </div>
      {error && <p role="alert">{error.message}</p>}
      <ul className="teach-list">
        {data?.map(({ id, title, pupils }) => (
          <li key={id}>
            <span className="teach-grow teach-lines">
              <b>{title}</b>
              <span className="quiet">{counted(pupils, 'pupil')}</span>
            </span>
            <Link href={`~${sentGridPath(id)}`} className="button button-plain" aria-label={`Results of ${title}`}>
              Results
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
