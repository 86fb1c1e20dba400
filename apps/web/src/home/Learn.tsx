import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TodaysTenButton } from '../training/TodaysTenButton.tsx';

export function Learn(): ReactNode {
  return (
    <section className="home-panel home-learn paper">
      <h2>Learn</h2>
      <TodaysTenButton kind="plain" />
      <div className="home-pair">
        <Link href="/lessons" className="button button-plain">
          Lessons
        </Link>
        <Link href="/practice" className="button button-plain">
          Practice
        </Link>
      </div>
    </section>
  );
}
