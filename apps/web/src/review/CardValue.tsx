import type { Review } from '@tenace/api';
import { type Board, type Card, contractOf, seatOnTurn } from '@tenace/domain';
import type { ReactNode } from 'react';
import { declares, tricksFor } from './trick-line.ts';

interface CardValueProps {
  readonly review: Review;
  /** As far as it is shown. */
  readonly board: Board;
  readonly card: Card;
}

/** The tricks that the person's side ends with, double dummy, if this card is played next. */
export function CardValue({ review, board, card }: CardValueProps): ReactNode {
  const [contract, turn] = [contractOf(board), seatOnTurn(board)];
  const values = review.double_dummy[board.played.length];
  const total = values?.[card];
  if (!contract || !turn || !values || total === undefined) return null;
  const isBest = total === (declares(turn, contract) ? Math.max : Math.min)(...Object.values(values));
  return (
    <span className="card-value" data-best={isBest}>
      <span className="visually-hidden">{isBest ? ', a best card, ' : ', '}your side takes </span>
      {tricksFor(review.user_position, contract, total)}
    </span>
  );
}
