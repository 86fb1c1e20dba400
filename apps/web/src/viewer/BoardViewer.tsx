import type { Annotations, Board, Card, Seat } from '@tenace/domain';
import type { ReactNode } from 'react';
import { AuctionTable } from '../bridge/AuctionTable.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { Commentary } from './Commentary.tsx';
import { StepButtons } from './StepButtons.tsx';
import { boardAt } from './steps.ts';
import { ViewerFelt } from './ViewerFelt.tsx';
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
  /** Panels that come before the auction. */
  readonly remarks?: ReactNode;
  /** More panels for the rail. */
  readonly children?: ReactNode;
}

/** A whole screen for stepping through a board with all four hands in sight. */
export function BoardViewer(props: BoardViewerProps): ReactNode {
  const { board, notes = {}, bottom = 'S', markCard, heading, remarks, children } = props;
  const [ownStep, setOwnStep] = useKeptPlace('viewer', 0);
  const step = props.step ?? ownStep;
  const goTo = props.onStep ?? setOwnStep;
  const shown = boardAt(board, step);
  return (
    <div className="viewer">
      <div className="viewer-heading">{heading}</div>
      <ViewerFelt
        board={shown}
        hands={board.deal}
        names={notes.names}
        bottom={bottom}
        markCard={markCard && ((card) => markCard(card, shown))}
      />
      <StepButtons board={board} step={step} onStep={goTo} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to scroll it */}
      <section className="viewer-rail" aria-label="The record" tabIndex={0}>
        <div className="paper">
          <Commentary board={shown} notes={notes} />
        </div>
        {remarks}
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
