import {
  type Deal,
  displayHolding,
  type Hand,
  highCardPoints,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SUITS,
} from '@tenace/domain';
import type { ReactNode } from 'react';
import { placeOf } from './layout.ts';
import { SuitSymbol } from './Suit.tsx';
import './HandDiagram.css';

/** A hand as a bridge column prints it. */
export function HandDiagram({ hand }: { readonly hand: Hand }): ReactNode {
  return (
    <ul className="hand-diagram">
      {SUITS.map((suit) => (
        <li key={suit}>
          <SuitSymbol suit={suit} /> <span>{displayHolding(hand, suit)}</span>
        </li>
      ))}
    </ul>
  );
}

interface DealDiagramProps {
  readonly deal: Deal;
  readonly bottom?: Seat;
  /** Whether each hand's high-card points are shown. */
  readonly points?: boolean;
  /** Tells its hands from those of another diagram on the page. */
  readonly name?: string;
  /** Drawn in the middle. */
  readonly children?: ReactNode;
}

export function DealDiagram({ deal, bottom = 'S', points = true, name, children }: DealDiagramProps): ReactNode {
  return (
    <div className="deal-diagram">
      {SEATS.map((seat) => (
        <section
          key={seat}
          style={{ gridArea: placeOf(seat, bottom) }}
          aria-label={`${SEAT_NAMES[seat]}'s hand${name ? ` in ${name}` : ''}`}
        >
          <p>
            <b>{SEAT_NAMES[seat]}</b> {points && <span className="quiet">{highCardPoints(deal[seat])} HCP</span>}
          </p>
          <HandDiagram hand={deal[seat]} />
        </section>
      ))}
      <div className="deal-diagram-middle">{children}</div>
    </div>
  );
}
