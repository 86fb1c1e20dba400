import type { Review } from '@tenace/api';
import { type Board, getVisibleHands, type Move } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useStartGame } from '../home/useStartGame.ts';
import { Button } from '../ui/Button.tsx';
import { TryAgain, type Trying } from './TryAgain.tsx';
import { isCardTurn, type Turn } from './turns.ts';

interface RetryProps extends Trying {
  readonly review: Review;
  /** As it stood before the turn. */
  readonly board: Board;
  readonly turn: Turn;
  /** Back to the review, with or without the answer. */
  readonly onLeave: (answered: boolean) => void;
}

/** Trying a turn of the review again. */
export function Retry({ review, board, turn, onLeave, ...trying }: RetryProps): ReactNode {
  const { start, starting, error } = useStartGame();
  const { deal, dealer, vul, auction, user_position: seat } = review;
  const then = { ...board, userPosition: seat };
  const hands = Object.fromEntries([...getVisibleHands(then)].map((each) => [each, board.deal[each]]));
  const playOn = (move: Move | null): Promise<void> =>
    start({
      seat,
      from_game: review.game_id,
      board: { board: board.board, deal, dealer, vul, auction, play: [...board.played, ...(move ? [move] : [])] },
    });
  const heading = (
    <>
      <h1>Try again</h1>
      <Button onClick={() => onLeave(false)}>Back to review</Button>
    </>
  );
  return (
    <TryAgain
      board={then}
      hands={hands}
      turn={turn}
      heading={heading}
      {...trying}
      actions={({ move, right }) => (
        <>
          <Button onClick={() => onLeave(true)}>{right ? 'See all the cards' : 'Show the answer'}</Button>
          {isCardTurn(turn) && (
            <Button disabled={starting} onClick={() => playOn(move)}>
              Play on from here
            </Button>
          )}
          {error && <p role="alert">{error}</p>}
        </>
      )}
    />
  );
}
