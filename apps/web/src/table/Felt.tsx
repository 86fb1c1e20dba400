import { getPartner, SEATS, type Seat } from '@tenace/domain';
import type { ReactNode } from 'react';
import { placeOf } from '../bridge/layout.ts';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { SHORT, useMedia } from '../ui/useMedia.ts';
import { BiddingDesk } from './BiddingDesk.tsx';
import { useTable } from './context.ts';
import { CardBacks, HeldHand, SuitColumns, SuitRows } from './Hands.tsx';
import { Prompt } from './Prompt.tsx';
import { SeatPlate } from './SeatPlate.tsx';
import { TrickCards } from './TrickCards.tsx';
import './Felt.css';

function OtherSeat({ seat }: { readonly seat: Seat }): ReactNode {
  const { state, scene } = useTable();
  const place = placeOf(seat, state.user_position);
  const hand = scene.hands[seat];
  const Across = useMedia(SHORT) ? HeldHand : SuitColumns;
  const Tabled = place === 'top' ? Across : SuitRows;
  return (
    <div className="felt-seat" data-place={place} data-tabled={hand !== undefined}>
      {hand ? <Tabled seat={seat} hand={hand} /> : <CardBacks seat={seat} />}
      <SeatPlate seat={seat} />
    </div>
  );
}

export function Felt(): ReactNode {
  const { state, scene, goOn } = useTable();
  // The table, the hand and the bidding desk each take a frame.
  const isHandDue = useFrameLate<boolean>(true, false);
  const isDeskDue = useFrameLate(isHandDue);
  const me = state.user_position;
  const sideDummy = scene.role === 'defender' && scene.dummy && scene.hands[scene.dummy];
  return (
    <div className="felt" data-dummy={scene.hands[getPartner(me)] ? 'top' : sideDummy ? 'side' : 'none'}>
      {SEATS.filter((seat) => seat !== me).map((seat) => (
        <OtherSeat key={seat} seat={seat} />
      ))}
      <div className="felt-centre">
        {scene.phase === 'bidding'
          ? isDeskDue && <BiddingDesk />
          : scene.trick && <TrickCards trick={scene.trick} bottom={me} />}
      </div>
      <div className="felt-line">
        <SeatPlate seat={me} />
        <Prompt />
      </div>
      <HeldHand seat={me} hand={(isHandDue && scene.hands[me]) || []} />
      {/* It lies over every card, so the tap that gathers a trick can play none. */}
      {scene.pause === 'trick' && (
        <button
          type="button"
          className="felt-gather"
          aria-label="Gather the trick"
          onClick={(event) => event.detail < 2 && goOn()}
        />
      )}
    </div>
  );
}
