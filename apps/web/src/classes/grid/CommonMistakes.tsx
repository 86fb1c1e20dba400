import type { Grid } from '@tenace/api';
import { displayMove } from '@tenace/lessons';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { LessonText } from '../../lessons/LessonText.tsx';
import { Button } from '../../ui/Button.tsx';
import { attemptPath } from './attempts.ts';
import { type CommonMistake, commonMistakes } from './common-mistakes.ts';

const SHOWN_AT_ONCE = 5;

function verdictWords({ kind, text, better, made }: CommonMistake): string {
  const right = better && displayMove(better);
  if (kind === 'answer') return `The answer is ${right}.`;
  const moves = new Set(made.map(({ move }) => displayMove(move)));
  return `${text}: the coach faults ${[...moves].join()}${right ? `, and prefers ${right}` : ''}.`;
}

export function CommonMistakes({ grid, path }: { readonly grid: Grid; readonly path: string }): ReactNode {
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const mistakes = commonMistakes(grid);
  return (
    <section className="paper" aria-label="Commonest mistakes">
      <h2>Commonest mistakes</h2>
      {mistakes.length === 0 && <p className="quiet">None so far.</p>}
      {mistakes.slice(0, most).map((mistake, place) => (
        <div key={place} className="lessons-answer">
          <b>
            Board {mistake.board}: {mistake.made.length} of {counted(mistake.outOf, 'pupil')}
          </b>
          {mistake.kind === 'answer' && <LessonText text={mistake.text} />}
          <SuitText text={verdictWords(mistake)} />
          <div className="class-names">
            {mistake.made.map(({ by, move }) => (
              <Link key={by.pupil} href={attemptPath(path, by)}>
                <bdi>{by.name}</bdi>
                {mistake.kind === 'answer' && <SuitText text={`: ${displayMove(move)}`} />}
              </Link>
            ))}
          </div>
        </div>
      ))}
      {mistakes.length > most && (
        <div className="lessons-buttons">
          <Button onClick={() => setMost(most + 2 * SHOWN_AT_ONCE)}>Show more</Button>
        </div>
      )}
    </section>
  );
}
