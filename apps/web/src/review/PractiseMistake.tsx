import type { CallMistake, Mistake } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { reviewPath } from './paths.ts';
import { TryAgain, type Trying } from './TryAgain.tsx';

interface PractiseMistakeProps extends Trying {
  readonly mistake: Mistake | CallMistake;
  /** Why it could not be taken off the list. */
  readonly trouble: ReactNode;
  readonly answered: boolean;
  readonly onAnswer: () => void;
  readonly onLearnt: () => void;
  readonly onNext: (() => void) | undefined;
  readonly onClose: () => void;
}

export function PractiseMistake(props: PractiseMistakeProps): ReactNode {
  const { mistake, trouble, answered, onAnswer, onLearnt, onNext, onClose, ...trying } = props;
  const { game_id, board, dealer, vul, auction, play, user_position, hands, decision } = mistake;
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
      {...trying}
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
            <Button onClick={onAnswer}>Show the answer</Button>
          )}
          {onNext && <Button onClick={onNext}>Next one</Button>}
        </>
      )}
    />
  );
}
