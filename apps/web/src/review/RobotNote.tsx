import type { Review } from '@tenace/api';
import { displayCall, SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';

type RobotCall = NonNullable<Review['robot_calls']>[number];

/** Why a robot called as it did. */
export function RobotNote({ made: { seat, call, reason } }: { readonly made: RobotCall }): ReactNode {
  return (
    <section className="paper review-note" aria-label="The robot’s reason">
      <h2>
        <SuitText text={`${SEAT_NAMES[seat]}’s call: ${displayCall(call)}`} />
      </h2>
      <p aria-live="polite">
        <SuitText text={reason} />
      </p>
    </section>
  );
}
