import {
  type Board,
  type Deal,
  isCall,
  type Level,
  legalCalls,
  type Move,
  type OpenGameState,
  SEAT_NAMES,
} from '@tenace/domain';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { AuctionTable } from '../bridge/AuctionTable.tsx';
import { BiddingBox } from '../bridge/BiddingBox.tsx';
import { PlayingCard } from '../bridge/PlayingCard.tsx';
import { SuitText } from '../bridge/Suit.tsx';
import { ViewerFelt } from '../viewer/ViewerFelt.tsx';
import { TricksSoFar } from './TricksSoFar.tsx';
import { isCardTurn, responseTo, stageWords, type Turn } from './turns.ts';
import './review.css';
import './TryAgain.css';

export interface Attempt {
  readonly move: Move | null;
  readonly right: boolean;
}

export interface Trying {
  /** The latest try. */
  readonly tried: Move | null;
  readonly onTry: (move: Move) => void;
}

interface TryAgainProps extends Trying {
  /** As it stood before the turn. */
  readonly board: OpenGameState & Pick<Board, 'vul'>;
  /** Those that were then in sight. */
  readonly hands: Partial<Deal>;
  readonly turn: Turn;
  readonly heading: ReactNode;
  /** The ways on, after the latest try. */
  readonly actions: (attempt: Attempt) => ReactNode;
}

/** A whole screen that puts the person back at one turn, with only what they could see then. */
export function TryAgain({ board, hands, turn, heading, actions, tried: move, onTry }: TryAgainProps): ReactNode {
  const [level, setLevel] = useState<Level | null>(null);
  const response = move && responseTo(turn, move);
  const status = useRef<HTMLParagraphElement>(null);
  // On a small screen the answer lies below the edge.
  useEffect(() => void (move && status.current?.scrollIntoView({ block: 'nearest' })), [move]);
  const source = turn.seat === board.userPosition ? '' : ` from ${SEAT_NAMES[turn.seat]}`;
  const verb = board.played.length % 4 === 0 ? 'lead' : 'play';
  const question = isCardTurn(turn)
    ? `${stageWords(turn, board.auction.length)}: what do you ${verb}${source}?`
    : 'What do you call?';
  return (
    <div className="viewer try-again">
      <div className="viewer-heading">{heading}</div>
      <ViewerFelt board={board} hands={hands} bottom={board.userPosition}>
        {!isCardTurn(turn) && (
          <div className="paper try-calls">
            <BiddingBox
              legal={legalCalls(board.auction)}
              selected={move && isCall(move) ? move : null}
              level={level}
              onLevel={setLevel}
              onCall={onTry}
            />
          </div>
        )}
      </ViewerFelt>
      {isCardTurn(turn) && (
        <fieldset className="viewer-steps try-cards" aria-label="Choose a card">
          {turn.options.map(({ card }) => (
            <button
              key={card}
              type="button"
              data-option={card}
              aria-pressed={card === move}
              onClick={() => onTry(card)}
            >
              <PlayingCard card={card} face="strip" />
            </button>
          ))}
        </fieldset>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to scroll it */}
      <section className="viewer-rail" aria-label="The board so far" tabIndex={0}>
        <section className="paper review-note" aria-label="Your try">
          <h2>{question}</h2>
          <p ref={status} role="status" className="try-response" data-right={response?.right}>
            {response && <SuitText text={response.words} />}
          </p>
          <div className="review-actions">{actions({ move, right: response?.right ?? false })}</div>
        </section>
        <div className="paper">
          <AuctionTable dealer={board.dealer} vul={board.vul} auction={board.auction} awaiting={!isCardTurn(turn)} />
        </div>
        <TricksSoFar board={board} />
      </section>
    </div>
  );
}
