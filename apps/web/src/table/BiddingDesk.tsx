import { displayContract, getOpeningLeader, isBid, legalCalls, SEAT_NAMES, tricksNeeded } from '@tenace/domain';
import type { ReactNode } from 'react';
import { BiddingBox } from '../bridge/BiddingBox.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { AuctionPanel } from './AuctionPanel.tsx';
import { useTable } from './context.ts';
import './BiddingDesk.css';

function AuctionEnd(): ReactNode {
  const { state, scene, goOn } = useTable();
  const { contract, role } = scene;
  const isPlayed = contract !== null && state.drill !== 'bid';
  const leader = contract && getOpeningLeader(contract.declarer);
  return (
    <LateTapGuard className="auction-end">
      <h2>
        <SuitText text={contract ? `${displayContract(contract)} by ${SEAT_NAMES[contract.declarer]}` : 'Passed out'} />
      </h2>
      {isPlayed && leader && (
        <p>
          {role === 'dummy' && <b>Partner declares, so you play both hands. </b>}
          You need{' '}
          {role === 'defender' ? `${14 - tricksNeeded(contract)} to beat it` : `${tricksNeeded(contract)} tricks`}.{' '}
          {leader === state.user_position ? 'It is your lead.' : `${SEAT_NAMES[leader]} leads.`}
        </p>
      )}
      <Button kind="primary" onClick={goOn}>
        {isPlayed ? 'Start the play' : state.drill ? 'See the score' : 'See the hands'}
      </Button>
    </LateTapGuard>
  );
}

/** The auction and the bidding box, side by side. */
export function BiddingDesk(): ReactNode {
  const { scene, choosing } = useTable();
  return (
    <div className="desk paper">
      <AuctionPanel />
      {scene.pause ? (
        <AuctionEnd />
      ) : (
        <BiddingBox
          legal={scene.deciding ? scene.legalCalls : ['Pass', ...legalCalls(scene.auction).filter(isBid)]}
          waiting={!scene.deciding}
          selected={choosing.call ?? null}
          level={choosing.level ?? null}
          onLevel={choosing.chooseLevel}
          onCall={choosing.chooseCall}
        />
      )}
    </div>
  );
}
