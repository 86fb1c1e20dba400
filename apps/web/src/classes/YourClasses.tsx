import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { counted } from '../bridge/words.ts';
import { WHEN } from '../teach/when.ts';
import { classTitle } from './words.ts';

/** For the teachers' home page, on a server. */
export function YourClasses(): ReactNode {
  const { reply, error } = useReply('listClasses', {});
  return (
    <section className="teach-panel paper">
      <h2>Your classes</h2>
      {error && <p role="alert">{error.message}</p>}
      {reply?.classes.length === 0 && <p>To see how each pupil does, open a lesson and set it as a class.</p>}
      <ul className="teach-list">
        {reply?.classes.map((each) => (
          <li key={each.class_id}>
            <span className="teach-grow teach-lines">
              <b>{classTitle(each)}</b>
              <span className="quiet">
                {counted(each.pupils, 'pupil')} · set {WHEN.format(new Date(each.created_at))}
              </span>
            </span>
            <Link
              href={`~/class/${each.class_id}/grid`}
              className="button button-plain"
              aria-label={`Results of ${classTitle(each)}`}
            >
              Results
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
