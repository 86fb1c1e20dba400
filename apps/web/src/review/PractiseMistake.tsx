import type { Mistake } from '@tenace/api';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { reviewPath } from './paths.ts';
import { TryAgain } from './TryAgain.tsx';

interface PractiseMistakeProps {
  readonly mistake: Mistake;
  /** Why it could not be taken off the list. */
  readonly trouble: ReactNode;
  readonly onLearnt: () => void;
  readonly onNext: (() => void) | undefined;
  readonly onClose: () => void;
}

export function PractiseMistake({ mistake, trouble, onLearnt, onNext, onClose }: PractiseMistakeProps): ReactNode {
  const { game_id, board, dealer, vul, auction, play, user_position, hands, decision } = mistake;
  const [answered, setAnswered] = useState(false);
  const heading = (
    <>
      <h1>Practise</h1>
      <Button onClick={onClose}>Back to the list</Button>
    </>
  );
  return (
    <TryAgain
      board={{ dealer, vul, auction, played: play, userPosition: user_position }}
      hands={hands}
      turn={decision}
      heading={heading}
      actions={({ right }) => (
        <>
          {answered && !right && (
            <p role="status">
              <SuitText text={decision.reason ?? ''} />
            </p>
          )}
          {trouble}
          {answered || right ? (
            <>
              <Button onClick={onLearnt}>Take it off the list</Button>
              <Link href={reviewPath(game_id, board)} className="button button-plain">
                Review the board
              </Link>
            </>
          ) : (
            <Button onClick={() => setAnswered(true)}>Show the answer</Button>
          )}
          {onNext && <Button onClick={onNext}>Next card</Button>}
        </>
      )}
    />
  );
}
