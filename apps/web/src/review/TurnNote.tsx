import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { MarkBadge } from './MarkBadge.tsx';
import { hasChoice, isCardTurn, moveWords, type Turn } from './turns.ts';

interface TurnNoteProps {
  readonly turn: Turn;
  readonly answered: boolean;
  readonly onTry: () => void;
  readonly onAnswer: () => void;
}

/** What the coach says of one call or card. */
export function TurnNote({ turn, answered, onTry, onAnswer }: TurnNoteProps): ReactNode {
  const kind = isCardTurn(turn) ? 'card' : 'call';
  const puzzle = turn.verdict ? `There was a better ${kind}.` : 'The system makes another call.';
  const words = answered ? turn.reason : `${puzzle} Can you find it?`;
  return (
    <section className="paper review-note" aria-label="Verdict">
      <h2>
        <SuitText text={`Your ${kind}: ${moveWords(turn)}`} /> <MarkBadge turn={turn} />
      </h2>
      <p aria-live="polite">{words && <SuitText text={words} />}</p>
      {isCardTurn(turn) &&
        turn.carding
          // The agreed card might give the answer away.
          ?.filter(({ seat }) => answered || seat !== turn.seat)
          .map(({ card, text }) => (
            <p key={card} className="review-carding">
              <SuitText text={text} />
            </p>
          ))}
      <div className="review-actions">
        {hasChoice(turn) && <Button onClick={onTry}>Try again</Button>}
        {!answered && <Button onClick={onAnswer}>Show the answer</Button>}
      </div>
    </section>
  );
}
