import {
  type Annotations,
  type Board,
  type Card,
  contractOf,
  displayContract,
  SEAT_NAMES,
  SEATS,
  type Seat,
  seatOnTurn,
} from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { AuctionTable } from '../bridge/AuctionTable.tsx';
import { placeOf } from '../bridge/layout.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { VULNERABILITY_WORDS } from '../bridge/words.ts';
import { TrickCards } from '../table/TrickCards.tsx';
import { Commentary } from './Commentary.tsx';
import { StepButtons } from './StepButtons.tsx';
import { boardAt, progressAt, trickOnTable } from './steps.ts';
import { ViewerHand } from './ViewerHand.tsx';
import '../bridge/HandDiagram.css';
import './BoardViewer.css';

export interface BoardViewerProps {
  /** The whole record. `claimed` ends an unfinished play. */
  readonly board: Board;
  /** Names, alerts and comments. */
  readonly notes?: Annotations;
  readonly bottom?: Seat;
  /** How many calls and cards have been made. Leave it out, and the viewer keeps its own place. */
  readonly step?: number;
  readonly onStep?: (step: number) => void;
  /** Drawn after a card's rank. `shown` is the board as far as the step. */
  readonly markCard?: (card: Card, shown: Board) => ReactNode;
  /** The title and the way out, at the top of the rail. */
  readonly heading: ReactNode;
  /** More panels for the rail. */
  readonly children?: ReactNode;
}

/** A whole screen for stepping through a board with all four hands in sight. */
export function BoardViewer(props: BoardViewerProps): ReactNode {
  const { board, notes = {}, bottom = 'S', markCard, heading, children } = props;
  const [ownStep, setOwnStep] = useState(0);
  const step = props.step ?? ownStep;
  const goTo = (target: number): void => {
    setOwnStep(target);
    props.onStep?.(target);
  };
  const shown = boardAt(board, step);
  const contract = contractOf(shown);
  const progress = progressAt(shown);
  return (
    <div className="viewer">
      <div className="viewer-heading">{heading}</div>
      <div className="viewer-felt">
        <p className="viewer-facts">
          <span>Dealer {SEAT_NAMES[board.dealer]}</span>
          <span>{VULNERABILITY_WORDS[board.vul]}</span>
        </p>
        {contract && progress && (
          <p className="viewer-facts viewer-tally">
            <b className="paper">
              <SuitText text={`${displayContract(contract)} ${SEAT_NAMES[contract.declarer]}`} />
            </b>
            <span>N–S {progress.won.NS}</span>
            <span>E–W {progress.won.EW}</span>
          </p>
        )}
        {SEATS.map((seat) => (
          <ViewerHand
            key={seat}
            seat={seat}
            place={placeOf(seat, bottom)}
            name={notes.names?.[seat]}
            hand={board.deal[seat]}
            played={shown.played}
            onTurn={seatOnTurn(shown) === seat}
            markCard={markCard && ((card) => markCard(card, shown))}
          />
        ))}
        <div className="viewer-trick">{progress && <TrickCards trick={trickOnTable(progress)} bottom={bottom} />}</div>
      </div>
      <StepButtons board={board} step={step} onStep={goTo} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to scroll it */}
      <section className="viewer-rail" aria-label="The record" tabIndex={0}>
        <div className="paper">
          <Commentary board={shown} notes={notes} />
        </div>
        {board.auction.length > 0 && (
          <div className="paper">
            <AuctionTable
              dealer={board.dealer}
              vul={board.vul}
              auction={board.auction}
              isAlerted={(index) => notes.alerts?.some((note) => note.index === index && note.alert) ?? false}
              selected={step - 1}
              onSelect={(index) => goTo(index + 1)}
            />
          </div>
        )}
        {children}
      </section>
    </div>
  );
}
