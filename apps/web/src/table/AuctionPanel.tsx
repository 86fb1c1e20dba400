import { callerAt, displayCall, SEAT_NAMES } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { AuctionTable } from '../bridge/AuctionTable.tsx';
import { MeaningText } from '../bridge/MeaningText.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { useTable } from './context.ts';
import { WhyNotDialog } from './WhyNotDialog.tsx';
import './AuctionPanel.css';

/** The auction, and the meaning of the call that was tapped in it or selected in the bidding box. */
export function AuctionPanel(): ReactNode {
  const { state, scene, meanings, choosing } = useTable();
  const { auction } = scene;
  const [tapped, setTapped] = useState<{ readonly place: number; readonly during: string } | null>(null);
  const [askingAbout, setAskingAbout] = useState<number | null>(null);

  const lastAction = auction.findLastIndex((call) => call !== 'Pass');
  const stage = auction.slice(0, lastAction + 1).join();
  // A tapped call gives way to the next one that is not a pass, and to one in the bidding box.
  const picked = tapped?.during === stage && tapped.place < auction.length && !choosing.call ? tapped.place : null;
  if (tapped && picked === null) setTapped(null);
  const latestBid = scene.phase === 'bidding' ? lastAction : -1;
  const index = choosing.call ? auction.length : (picked ?? latestBid);
  const made = auction[index];
  const call = made ?? choosing.call;
  const openCalls = meanings?.auction.length === auction.length ? meanings.legal_calls : {};
  const meaning = made ? meanings?.auction[index] : call && openCalls[call];
  const caller = callerAt(state.dealer, index);
  // The reason against a call tells of the caller's cards, so it is given only for a hand that is in sight.
  const mayAsk =
    picked === null
      ? scene.legalCalls.length > 0 && !state.script?.is_question_open
      : caller === state.user_position || scene.phase === 'finished';

  function tap(place: number): void {
    setTapped(place === picked ? null : { place, during: stage });
    choosing.cancel();
  }

  return (
    <div className="auction-panel">
      <AuctionTable
        dealer={state.dealer}
        vul={state.vul}
        auction={auction}
        awaiting={scene.phase === 'bidding' && !scene.pause}
        isAlerted={(place) => meanings?.auction[place]?.alert ?? false}
        selected={picked}
        onSelect={tap}
      />
      <div className="meaning">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long meaning scrolls, by the keys too */}
        <section aria-label="Meaning" aria-live="polite" tabIndex={0}>
          {call ? (
            <>
              <h2>
                <SuitText
                  text={made ? `${SEAT_NAMES[caller]}’s ${displayCall(call)}` : `${displayCall(call)} would show`}
                />
              </h2>
              {meaning ? <MeaningText meaning={meaning} /> : <p className="quiet">…</p>}
            </>
          ) : (
            <p className="quiet">Tap any call to see what it shows.</p>
          )}
        </section>
        {mayAsk && <Button onClick={() => setAskingAbout(picked ?? auction.length)}>Why not another call?</Button>}
      </div>
      {askingAbout !== null && <WhyNotDialog index={askingAbout} onClose={() => setAskingAbout(null)} />}
    </div>
  );
}
