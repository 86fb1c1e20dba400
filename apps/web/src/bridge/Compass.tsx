import { isVulnerable, SEATS, type Seat, type Vulnerability } from '@tenace/domain';
import type { ReactNode } from 'react';
import { placeOf } from './layout.ts';
import './Compass.css';

interface CompassProps {
  readonly board: number;
  readonly vul: Vulnerability;
  readonly bottom: Seat;
}

/** A duplicate board, with its vulnerable pockets in red. The same facts must stand in words nearby. */
export function Compass({ board, vul, bottom }: CompassProps): ReactNode {
  return (
    <div className="compass" aria-hidden="true">
      {SEATS.map((seat) => (
        <span key={seat} style={{ gridArea: placeOf(seat, bottom) }} data-vulnerable={isVulnerable(vul, seat)}>
          {seat}
        </span>
      ))}
      <b>{board}</b>
    </div>
  );
}
