import { otherSide, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { useTable } from './context.ts';
import { fallbackWords } from './fallback-words.ts';
import './TableTerms.css';

/** Who the robots are, what is being bid and practised, and whether the person has had help. */
export function TableTerms(): ReactNode {
  const { state } = useTable();
  const { strategy, systems, practising, assisted, user_position } = state;
  const us = sideOf(user_position);
  const [ours, theirs] = [systems[us], systems[otherSide(us)]];
  const terms = [
    fallbackWords(state),
    state.lesson?.title,
    practising && `Practising ${practising.replaceAll('-', ' ')}`,
    ours === theirs ? ours : `We: ${ours} · They: ${theirs}`,
  ];
  const line = terms.filter(Boolean).join(' · ');
  return (
    <div className="terms">
      <p>
        <span>{LEVEL_NAMES[strategy]} robots</span> {assisted && <b>Assisted</b>}
      </p>
      <p className="terms-systems" title={line}>
        {line}
      </p>
    </div>
  );
}
