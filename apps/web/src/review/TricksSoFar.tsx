import { displayCard, type OpenBoard, SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { progressAt } from '../viewer/steps.ts';

/** What a player at the table would remember. */
export function TricksSoFar({ board }: { readonly board: OpenBoard }): ReactNode {
  const tricks = progressAt(board)?.finished ?? [];
  if (tricks.length === 0) return null;
  return (
    <ol className="paper try-tricks" aria-label="The tricks so far">
      {tricks.map(({ leader, cards }, index) => (
        <li key={cards[0]}>
          <span className="quiet">
            {index + 1}. {SEAT_NAMES[leader]} led
          </span>{' '}
          <b>
            <SuitText text={cards.map(displayCard).join(' ')} />
          </b>
        </li>
      ))}
    </ol>
  );
}
