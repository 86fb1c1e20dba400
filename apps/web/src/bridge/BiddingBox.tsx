import { BIDS, type Call, displayCall, isBid, LEVELS, type Level, levelOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useFrameLate } from '../ui/useFrameLate.ts';
import { PHONE, SHORT, useMedia } from '../ui/useMedia.ts';
import { SuitText } from './Suit.tsx';
import { spokenCall } from './words.ts';
import './BiddingBox.css';

interface BiddingBoxProps {
  readonly legal: readonly Call[];
  /** It is another player's turn. The box fades as a whole, which is far less work than greying each call. */
  readonly waiting?: boolean;
  /** Offers one level at a time, as on a small screen. */
  readonly compact?: boolean;
  readonly selected: Call | null;
  /** The level that was typed, or tapped on a small screen. */
  readonly level: Level | null;
  readonly onLevel: (level: Level) => void;
  readonly onCall: (call: Call) => void;
}

export function BiddingBox({
  legal,
  waiting = false,
  compact = false,
  selected,
  level,
  onLevel,
  onCall,
}: BiddingBoxProps): ReactNode {
  const byLevel = useMedia(`${PHONE}, ${SHORT}`) || compact;
  const legalLevels = legal.filter(isBid).map(levelOf);
  const openLevel = level ?? legalLevels[0] ?? 1;
  // The whole box is too much for one frame, so the higher bids get their words in the next.
  const isWhole = useFrameLate<boolean>(true, byLevel);

  const callButton = (call: Call): ReactNode => (
    <button
      key={call}
      type="button"
      data-call={call}
      data-typed={!byLevel && !selected && isBid(call) && levelOf(call) === level}
      disabled={!legal.includes(call)}
      aria-label={spokenCall(call)}
      aria-pressed={call === selected}
      onClick={() => onCall(call)}
    >
      {(isWhole || !isBid(call) || levelOf(call) === 1) && <SuitText text={displayCall(call)} />}
    </button>
  );

  return (
    <fieldset className="bidding-box" aria-label="Bidding box" disabled={waiting}>
      {byLevel && (
        <div className="bidding-levels">
          {LEVELS.map((each) => (
            <button
              key={each}
              type="button"
              disabled={!legalLevels.includes(each)}
              aria-label={`Level ${each}`}
              aria-pressed={each === openLevel && legalLevels.includes(each)}
              onClick={() => onLevel(each)}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      <div className="bidding-bids">{BIDS.filter((bid) => !byLevel || levelOf(bid) === openLevel).map(callButton)}</div>
      <div className="bidding-others">{(['Pass', 'X', 'XX'] as const).map(callButton)}</div>
    </fieldset>
  );
}
