import type { Count } from '@tenace/api';
import { SEAT_NAMES, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitSymbol, SuitText } from '../bridge/Suit.tsx';
import { SIDEWAYS, useMedia } from '../ui/useMedia.ts';

function Figure({ range: [least, most] }: { readonly range: readonly [number, number] }): ReactNode {
  return <td>{least === most ? <b>{least}</b> : `${least}–${most}`}</td>;
}

interface CountAccountProps {
  readonly title: string;
  readonly isCurrent: boolean;
  readonly account: Count['certain'];
}

/** The hidden hands as they were dealt, and the reasons. */
export function CountAccount({ title, isCurrent, account: { hands, reasons } }: CountAccountProps): ReactNode {
  const isNarrow = useMedia(SIDEWAYS);
  return (
    <section className="count-account" aria-label={title}>
      <div>
        <h2>
          {title}
          {!isCurrent && <span className="quiet"> (last turn)</span>}
        </h2>
        <table aria-label={`${title}: the hands as dealt`}>
          <thead>
            <tr>
              <th scope="col">
                <span className={isNarrow ? 'visually-hidden' : undefined}>Dealt</span>
              </th>
              {SUITS.map((suit) => (
                <th key={suit} scope="col">
                  <SuitSymbol suit={suit} />
                </th>
              ))}
              <th scope="col">{isNarrow ? 'Pts' : 'Points'}</th>
            </tr>
          </thead>
          <tbody>
            {hands.map(({ seat, lengths, hcp }) => (
              <tr key={seat}>
                <th scope="row" aria-label={SEAT_NAMES[seat]}>
                  {isNarrow ? seat : SEAT_NAMES[seat]}
                </th>
                {SUITS.map((suit) => (
                  <Figure key={suit} range={lengths[suit]} />
                ))}
                <Figure range={hcp} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div>
        {reasons.map((reason, place) => (
          <p key={place}>
            <SuitText text={reason} />
          </p>
        ))}
      </div>
    </section>
  );
}
