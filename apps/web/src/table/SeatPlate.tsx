import { getPartner, isVulnerable, SEAT_NAMES, type Seat } from '@tenace/domain';
import type { ReactNode } from 'react';
import { type TableContext, useTable } from './context.ts';
import './SeatPlate.css';

function roleOf(seat: Seat, { state, scene }: TableContext): string | null {
  if (!scene.contract) return seat === state.dealer ? 'Dealer' : null;
  if (seat === scene.dummy) return 'Dummy';
  if (seat !== scene.contract.declarer) return null;
  return seat === getPartner(state.user_position) ? 'Partner declares: you play both' : 'Declarer';
}

export function SeatPlate({ seat }: { readonly seat: Seat }): ReactNode {
  const table = useTable();
  const role = roleOf(seat, table);
  return (
    <p className="plate" aria-current={seat === table.scene.turn} data-vulnerable={isVulnerable(table.state.vul, seat)}>
      <b>{SEAT_NAMES[seat]}</b> {role && <span>{role}</span>}
    </p>
  );
}
