import { callerAt, displayCall, highCardPoints, holdingOf, SEAT_NAMES, SUITS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { MeaningText } from '../bridge/MeaningText.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { useTable } from './context.ts';
import './AuctionStory.css';

/** What the auction has shown so far, latest first. Passes are left out. */
export function AuctionStory(): ReactNode {
  const { state, scene, meanings } = useTable();
  const hand = scene.hands[state.user_position] ?? [];
  // The desk draws a new call first.
  const calls = scene.auction.slice(0, useFrameLate(scene.auction.length));
  const told = [...calls.entries()].filter(([, call]) => call !== 'Pass').reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long auction scrolls, by the keys too
    <section className="story" aria-label="What the calls show" tabIndex={0}>
      <div>
        <h2>Your hand</h2>
        <p>
          {highCardPoints(hand)} HCP, shape {SUITS.map((suit) => holdingOf(hand, suit).length).join('-')}
        </p>
      </div>
      {told.map(([index, call]) => (
        <div key={index}>
          <h2>
            <SuitText text={`${SEAT_NAMES[callerAt(state.dealer, index)]}’s ${displayCall(call)}`} />
          </h2>
          {meanings?.auction[index] && <MeaningText meaning={meanings.auction[index]} />}
        </div>
      ))}
      {told.length === 0 && <p className="quiet">Nobody has bid yet. Each bid will be explained here.</p>}
    </section>
  );
}
