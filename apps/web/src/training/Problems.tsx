import type { Training } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TodaysTenButton } from './TodaysTenButton.tsx';
import { skillTopic, Topics, themeTopic } from './Topics.tsx';
import { WHERE_RATINGS_COME_FROM } from './words.ts';

export function Problems({ training }: { readonly training: Training | undefined }): ReactNode {
  const themes = training?.themes.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  return (
    <section className="paper">
      <h2>Problems</h2>
      <p>Find one call or card. Each problem is chosen near your level.</p>
      <div className="lessons-buttons">
        <TodaysTenButton kind="primary" />
        <Link href="/progress" className="button button-plain">
          Your progress
        </Link>
      </div>
      {training && <Topics topics={training.ratings.map(skillTopic)} />}
      {themes.length > 0 && (
        <details className="practice-themes">
          <summary>Choose a theme</summary>
          <Topics topics={themes.map(themeTopic)} />
        </details>
      )}
      <p className="quiet training-note">{WHERE_RATINGS_COME_FROM}</p>
    </section>
  );
}
