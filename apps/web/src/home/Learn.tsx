import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function Learn(): ReactNode {
  return (
    <section className="home-panel home-learn paper">
      <h2>Learn</h2>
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
