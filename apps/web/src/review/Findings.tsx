import type { Review } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { MarkBadge } from './MarkBadge.tsx';
import { isRemarkable, moveWords, stageWords, type Turn, turnsOf } from './turns.ts';

interface FindingsProps {
  readonly review: Review;
  readonly step: number;
  readonly onChoose: (turn: Turn) => void;
}

/** The turns that the coach has something to say about, as they come in. */
export function Findings({ review, step, onChoose }: FindingsProps): ReactNode {
  const { done, total } = review.progress;
  const findings = turnsOf(review).filter(isRemarkable);
  const allClear =
    review.decisions.length > 0
      ? 'The coach finds no fault with your calls or cards.'
      : 'The coach finds no fault with your calls.';
  return (
    <section className="paper review-list" aria-label="Findings" aria-busy={done < total}>
      <h2>The coach’s findings</h2>
      {done < total && (
        <label className="review-progress">
          Looking at your calls and cards… <progress value={done} max={total} />
        </label>
      )}
      {done === total && findings.length === 0 && <p>{allClear}</p>}
      {findings.map((turn) => (
        <Button key={turn.step} aria-current={turn.step === step && 'step'} onClick={() => onChoose(turn)}>
          <SuitText text={`${stageWords(turn, review.auction.length)}: ${moveWords(turn)}`} /> <MarkBadge turn={turn} />
        </Button>
      ))}
      {turnsOf(review).some(({ verdict }) => verdict === 'error') && (
        <Link href="/mistakes" className="review-link">
          Errors are kept, to practise later
        </Link>
      )}
    </section>
  );
}
