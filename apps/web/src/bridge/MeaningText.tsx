import type { CallMeaning } from '@tenace/api';
import type { ReactNode, SyntheticEvent } from 'react';
import { SuitText } from './Suit.tsx';
import './MeaningText.css';

interface MeaningTextProps {
  /** A note from a file, or a meaning without its promise, has only the first two. */
  readonly meaning: Pick<CallMeaning, 'alert' | 'text' | 'promise'> & { readonly reasons?: readonly string[] };
}

/** At the table, the meaning has little room and scrolls. */
function reveal({ currentTarget: details }: SyntheticEvent<HTMLDetailsElement>): void {
  if (details.open) details.lastElementChild?.scrollIntoView({ block: 'nearest' });
}

/** One reason and the usual range. A tap anywhere on them adds the promise and any other reasons. */
export function MeaningText({ meaning: { alert, text, promise, reasons = [] } }: MeaningTextProps): ReactNode {
  const shown = (
    <>
      {alert && <b className="alert-mark">Alert</b>} <SuitText text={text} />
    </>
  );
  const others = reasons.filter((reason) => !text.includes(reason));
  // Where the usual range is the promise, the text gives it without that word.
  const isPromiseShown = promise === undefined || !text.includes('Usually ');
  if (isPromiseShown && others.length === 0) return <p>{shown}</p>;
  return (
    <details key={text} className="meaning-text" onToggle={reveal}>
      <summary>
        {shown} <span className="meaning-more">More</span>
      </summary>
      <div>
        {!isPromiseShown && (
          <p>
            <b>It promises:</b> <SuitText text={promise} />
          </p>
        )}
        {others.map((reason) => (
          <p key={reason}>
            <b>Another reason:</b> <SuitText text={reason} />
          </p>
        ))}
      </div>
    </details>
  );
}
