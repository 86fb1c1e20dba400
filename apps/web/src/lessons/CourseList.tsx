import { COURSE_NAMES, COURSE_TITLES, courseId } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { BUILT_IN_ENTRIES, chooseSystem, useChosenSystems } from '../systems/choice/system-choice.ts';
import './CourseList.css';

/** A lesson that was last played before this many other games is no longer marked. */
const RECENT_GAMES = { limit: 1000 } as const;

export function CourseList(): ReactNode {
  const { ours, entries = BUILT_IN_ENTRIES } = useChosenSystems();
  const games = useReply('listGames', RECENT_GAMES).reply?.games ?? [];

  function progressIn(id: string): string {
    const taken = games.filter(({ lesson }) => lesson?.id === id);
    return taken.some(({ game_over }) => game_over) ? 'Finished' : taken.length > 0 ? 'Begun' : '';
  }

  return (
    <section className="paper">
      <h2>A first course</h2>
      <label className="course-system">
        Your side bids
        <select value={ours} onChange={({ target }) => chooseSystem('ours', target.value)}>
          {entries.map(({ system_id, name }) => (
            <option key={system_id} value={system_id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <ol className="course-list">
        {COURSE_NAMES.map((name, index) => (
          <li key={name}>
            <Link href={`/lesson/${courseId(name)}`}>
              <b>
                {index + 1}. {COURSE_TITLES[name].title}
              </b>
              <em>{progressIn(courseId(name))}</em>
              <span className="quiet">{COURSE_TITLES[name].about}</span>
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
