import { paragraphsOf } from '@tenace/lessons';
import { Fragment, type ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import './LessonText.css';

export function LessonText({ text }: { readonly text: string }): ReactNode {
  return (
    <div className="lesson-text">
      {paragraphsOf(text).map((runs, paragraph) => (
        <p key={paragraph}>
          {runs.map((run, place) => {
            const Mark = run.isStressed ? 'strong' : Fragment;
            return (
              <Mark key={place}>
                <SuitText text={run.text} />
              </Mark>
            );
          })}
        </p>
      ))}
    </div>
  );
}
