import type { SkillRating, ThemeRecord } from '@tenace/api';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { useStartProblem } from './useStartProblem.ts';
import { ratingWords, recordWords, SKILL_NAMES } from './words.ts';
import './training.css';

export interface Topic {
  /** As `startProblem` takes it. */
  readonly among: string;
  readonly name: string;
  readonly note: string;
}

export const skillTopic = (rating: SkillRating): Topic => ({
  among: rating.skill,
  name: SKILL_NAMES[rating.skill],
  note: ratingWords(rating),
});

export const themeTopic = (record: ThemeRecord): Topic => ({
  among: record.theme,
  name: record.name,
  note: recordWords(record),
});

/** Each starts a problem. */
export function Topics({ topics }: { readonly topics: readonly Topic[] }): ReactNode {
  const { start, starting, error } = useStartProblem();
  return (
    <>
      <div className="topics">
        {topics.map(({ among, name, note }) => (
          <Button key={among} disabled={starting} onClick={() => start(among)}>
            <b>{name}</b> <span className="quiet">{note}</span>
          </Button>
        ))}
      </div>
      {error && <p role="alert">{error}</p>}
    </>
  );
}
