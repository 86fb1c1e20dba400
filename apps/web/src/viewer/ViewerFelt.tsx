import {
  type Annotations,
  type Board,
  type Card,
  contractOf,
  type Deal,
  displayContract,
  type OpenBoard,
  playersOf,
  SEAT_NAMES,
  SEATS,
  type Seat,
  seatOnTurn,
} from '@tenace/domain';
import { type ReactNode, useEffect } from 'react';
import { placeOf } from '../bridge/layout.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { VULNERABILITY_WORDS } from '../bridge/words.ts';
import { TrickCards } from '../table/TrickCards.tsx';
import { progressAt, trickOnTable } from './steps.ts';
import { ViewerHand } from './ViewerHand.tsx';
import '../bridge/HandDiagram.css';
import './BoardViewer.css';

interface ViewerFeltProps {
  readonly board: OpenBoard & Pick<Board, 'vul'>;
  /** As dealt. One that is left out shows only the cards that it has played. */
  readonly hands: Partial<Deal>;
  readonly names?: Annotations['names'];
  readonly bottom: Seat;
  readonly markCard?: ((card: Card) => ReactNode) | undefined;
  readonly children?: ReactNode;
}

/** The four hands and the trick, at one moment of a board. */
export function ViewerFelt({ board, hands, names, bottom, markCard, children }: ViewerFeltProps): ReactNode {
  const contract = contractOf(board);
  const progress = progressAt(board);
  const players = contract ? playersOf(contract, board.played) : [];
  // On a phone the panels lie below the cards, and one of them may have led here.
  useEffect(() => void scrollTo(0, 0), []);
  return (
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
          name={names?.[seat]}
          hand={hands[seat] ?? board.played.filter((_, index) => players[index] === seat)}
          hidden={!hands[seat]}
          played={board.played}
          onTurn={seatOnTurn(board) === seat}
          markCard={markCard}
        />
      ))}
      <div className="viewer-trick">{progress && <TrickCards trick={trickOnTable(progress)} bottom={bottom} />}</div>
      {children}
    </div>
  );
}
