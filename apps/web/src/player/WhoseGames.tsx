import type { GamesHere, Holdings } from '@tenace/api';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import type { Answer } from './usePlayer.ts';
import { describe } from './words.ts';

interface WhoseGamesProps {
  readonly question: GamesHere;
  readonly onAnswer: (answer: Answer) => void;
}

const Held = ({ of }: { readonly of: Holdings }): ReactNode => (
  <>
    <b>{describe(of)}</b>
    {of.name && (
      <>
        , under the name <b>{of.name}</b>
      </>
    )}
  </>
);

export function WhoseGames({ question, onAnswer }: WhoseGamesProps): ReactNode {
  return (
    <section className="paper">
      <h2>Are these all your games?</h2>
      <p>
        The link leads to <Held of={question.linked} />.
      </p>
      <p>
        This device already has <Held of={question.here} />.
      </p>
      <div className="player-answers">
        <div>
          <Button onClick={() => onAnswer('join')}>Yes, put them together</Button>
          <p className="quiet">The link will then lead to all of them. This cannot be undone.</p>
        </div>
        <div>
          <Button onClick={() => onAnswer('leave')}>No, keep them apart</Button>
          <p className="quiet">This device changes to the link's games. You can change back on this page.</p>
        </div>
      </div>
    </section>
  );
}
