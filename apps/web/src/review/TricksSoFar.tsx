import { displayCard, type OpenBoard, SEAT_NAMES, type Seat, seatIndex } from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { progressAt } from '../viewer/steps.ts';
import './TricksSoFar.css';

/** As in the auction. */
const COLUMNS: readonly Seat[] = ['W', 'N', 'E', 'S'];

/** What a player at the table would remember. */
export function TricksSoFar({ board }: { readonly board: OpenBoard }): ReactNode {
  const tricks = progressAt(board)?.finished ?? [];
  if (tricks.length === 0) return null;
  return (
    <table className="tricks-so-far" aria-label="The tricks so far">
      <caption className="quiet">Each lead is underlined, and each winner shaded.</caption>
      <thead>
        <tr>
          {COLUMNS.map((seat) => (
            <th key={seat} scope="col">
              {SEAT_NAMES[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tricks.map(({ leader, winner, cards }) => (
          <tr key={cards[0]}>
            {COLUMNS.map((seat) => {
              const card = cards[(seatIndex(seat) - seatIndex(leader)) & 3];
              return (
                <td key={seat} data-led={seat === leader} data-won={seat === winner}>
                  <span>{card && <SuitText text={displayCard(card)} />}</span>
                  <span className="visually-hidden">
                    {seat === leader && ' led'}
                    {seat === winner && ' won'}
                  </span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
