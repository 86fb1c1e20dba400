import type { ReactNode } from 'react';
import { MARK_WORDS, markOf, type Turn } from './turns.ts';
import './MarkBadge.css';

export function MarkBadge({ turn }: { readonly turn: Turn }): ReactNode {
  const mark = markOf(turn);
  return (
    <b className="mark-badge" data-mark={mark}>
      {MARK_WORDS[mark]}
    </b>
  );
}
