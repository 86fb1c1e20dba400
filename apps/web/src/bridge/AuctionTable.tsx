import {
  type Auction,
  callerAt,
  displayCall,
  isVulnerable,
  SEAT_NAMES,
  type Seat,
  type Vulnerability,
} from '@tenace/domain';
import { type ReactNode, useEffect, useRef } from 'react';
import { SuitText } from './Suit.tsx';
import { spokenCall } from './words.ts';
import './AuctionTable.css';

const COLUMNS: readonly Seat[] = ['W', 'N', 'E', 'S'];

interface AuctionTableProps {
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly auction: Auction;
  /** Puts a question mark where the next call will go. */
  readonly awaiting?: boolean;
  readonly isAlerted?: (index: number) => boolean;
  readonly selected?: number | null;
  /** Without it, the calls are only to be read. */
  readonly onSelect?: (index: number) => void;
}

export function AuctionTable(props: AuctionTableProps): ReactNode {
  const { dealer, vul, auction, awaiting = false, isAlerted, selected, onSelect } = props;
  const blanks = COLUMNS.indexOf(dealer);
  const rows = Math.ceil((blanks + auction.length + Number(awaiting)) / 4);
  const rowStarts = Array.from({ length: rows }, (_, row) => 4 * row - blanks);

  // A long auction scrolls, and keeps its latest round in sight.
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // With the next frame, which must lay the page out anyway.
    if (rows > 1) requestAnimationFrame(() => scroller.current?.scrollTo({ top: scroller.current.scrollHeight }));
  }, [rows]);

  function cell(index: number): ReactNode {
    const call = auction[index];
    if (!call) return awaiting && index === auction.length && <span className="auction-next">?</span>;
    const alerted = isAlerted?.(index) ?? false;
    return (
      <button
        type="button"
        className="auction-call"
        data-made={call}
        aria-label={`${SEAT_NAMES[callerAt(dealer, index)]}: ${spokenCall(call)}${alerted ? ', alerted' : ''}`}
        aria-pressed={onSelect && index === selected}
        disabled={!onSelect}
        onClick={() => onSelect?.(index)}
      >
        <SuitText text={displayCall(call)} />
        {alerted && <span className="auction-alert">!</span>}
      </button>
    );
  }

  return (
    <div className="auction" ref={scroller}>
      <table aria-label="Auction">
        <thead>
          <tr>
            {COLUMNS.map((seat) => (
              <th key={seat} scope="col" data-vulnerable={isVulnerable(vul, seat)}>
                {SEAT_NAMES[seat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowStarts.map((start) => (
            <tr key={start}>
              {COLUMNS.map((seat, column) => (
                <td key={seat}>{cell(start + column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
