import type { CallMeaning } from '@tenace/api';
import type { ReactNode } from 'react';
import { SuitText } from './Suit.tsx';
import './MeaningText.css';

export function MeaningText({ meaning }: { readonly meaning: Pick<CallMeaning, 'alert' | 'text'> }): ReactNode {
  return (
    <p>
      {meaning.alert && <b className="alert-mark">Alert</b>} <SuitText text={meaning.text} />
    </p>
  );
}
