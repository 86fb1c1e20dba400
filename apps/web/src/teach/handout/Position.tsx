import { displayHolding, type Hand, SEAT_NAMES, SEATS, type Seat, SUITS } from '@tenace/domain';
import { displayMove, type LessonBoard, scriptOf } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { SuitSymbol, SuitText } from '../../bridge/Suit.tsx';
import { COLUMNS, isLead, type Row, rowsOf } from '../board/script-rows.ts';

interface HandsProps {
  readonly hands: Partial<Record<Seat, Hand>>;
  readonly pupil: Seat;
}

export function Hands({ hands, pupil }: HandsProps): ReactNode {
  return (
    <div className="handout-hands" data-count={Object.keys(hands).length}>
      {SEATS.map((seat) => {
        const hand = hands[seat];
        return (
          hand && (
            <div key={seat} data-seat={seat}>
              <b>
                {SEAT_NAMES[seat]}
                {seat === pupil && ' (you)'}
              </b>
              {SUITS.map((suit) => (
                <p key={suit}>
                  <SuitSymbol suit={suit} /> {displayHolding(hand, suit)}
                </p>
              ))}
            </div>
          )
        );
      })}
    </div>
  );
}

interface MovesProps {
  readonly board: LessonBoard;
  /** How many have been made. */
  readonly count: number;
  /** Puts a question mark where the next will go. */
  readonly isAsked?: boolean;
}

export function Moves({ board, count, isAsked = false }: MovesProps): ReactNode {
  const script = scriptOf(board).slice(0, count);
  const { calls, tricks } = rowsOf(board, count + Number(isAsked));
  function cell(step: number): ReactNode {
    const move = script[step];
    return <span data-lead={isLead(board, step)}>{move ? <SuitText text={displayMove(move)} /> : <b>?</b>}</span>;
  }
  const body = (rows: readonly Row[]): ReactNode => (
    <tbody>
      {rows.map((row, index) => (
        <tr key={index}>
          {COLUMNS.map((seat, column) => (
            <td key={seat}>{row[column] !== undefined && cell(row[column])}</td>
          ))}
        </tr>
      ))}
    </tbody>
  );
  if (calls.length === 0) return <div />;
  return (
    <table className="handout-moves">
      <thead>
        <tr>
          {COLUMNS.map((seat) => (
            <th key={seat} scope="col">
              {SEAT_NAMES[seat]}
            </th>
          ))}
        </tr>
      </thead>
      {body(calls)}
      {tricks.length > 0 && body(tricks)}
    </table>
  );
}
