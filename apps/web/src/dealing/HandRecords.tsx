import {
  displayRank,
  displaySigned,
  displayStrain,
  type Hand,
  highCardPoints,
  holdingOf,
  parseDeal,
  SEAT_NAMES,
  SEATS,
  type Seat,
  STRAINS,
  SUITS,
  type Vulnerability,
} from '@tenace/domain';
import type { TrickTable } from '@tenace/solver';
import { type Par, parOf } from '@tenace/solver/par';
import type { ReactNode } from 'react';
import { SuitSymbol, SuitText } from '../bridge/Suit.tsx';
import { parLines } from './record-words.ts';
import type { NumberedBoard } from './unplayed.ts';
import './HandRecords.css';

export const BOARDS_ON_A_PAGE = 18;

const DECLARERS: readonly Seat[] = ['N', 'S', 'E', 'W'];
const VULNERABLE: Readonly<Record<Vulnerability, string>> = { None: 'None', NS: 'N–S', EW: 'E–W', All: 'Both' };
const MOST_PAR_LINES = 3;

function PrintedHand({ hand, seat }: { readonly hand: Hand; readonly seat: Seat }): ReactNode {
  return (
    <div className="record-hand" style={{ gridArea: seat }}>
      {SUITS.map((suit) => {
        const cards = holdingOf(hand, suit);
        return (
          <p key={suit} data-long={cards.length > 8}>
            <SuitSymbol suit={suit} /> {cards.map(displayRank).join('') || '—'}
          </p>
        );
      })}
    </div>
  );
}

function Makeable({ tricks }: { readonly tricks: TrickTable }): ReactNode {
  return (
    <table className="record-makeable">
      <tbody>
        <tr>
          <td />
          {STRAINS.map((strain) => (
            <th key={strain} scope="col">
              <SuitText text={displayStrain(strain)} />
            </th>
          ))}
        </tr>
        {DECLARERS.map((seat) => (
          <tr key={seat}>
            <th scope="row">{seat}</th>
            {STRAINS.map((strain) => (
              <td key={strain}>{tricks[seat][strain] > 6 ? tricks[seat][strain] - 6 : '-'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PrintedPar({ par }: { readonly par: Par }): ReactNode {
  return (
    <div className="record-par">
      <b>Par {displaySigned(par.score)}</b>
      {parLines(par)
        .slice(0, MOST_PAR_LINES)
        .map((line) => (
          <SuitText key={line} text={line} />
        ))}
    </div>
  );
}

interface HandRecordProps {
  readonly board: NumberedBoard;
  readonly tricks: TrickTable | null | undefined;
}

function HandRecord({ board, tricks }: HandRecordProps): ReactNode {
  const { board: number, dealer, vul } = board;
  const deal = parseDeal(board.deal);
  return (
    <article className="record">
      <div className="record-facts">
        <h3>Board {number}</h3>
        <p>Dealer {SEAT_NAMES[dealer]}</p>
        <p>{VULNERABLE[vul]} vul</p>
      </div>
      {SEATS.map((seat) => (
        <PrintedHand key={seat} hand={deal[seat]} seat={seat} />
      ))}
      <div className="record-points">
        {SEATS.map((seat) => (
          <span key={seat} style={{ gridArea: seat }}>
            {highCardPoints(deal[seat])}
          </span>
        ))}
      </div>
      {tricks ? <PrintedPar par={parOf(tricks, dealer, vul)} /> : <p className="record-par">Not solved</p>}
      {tricks && <Makeable tricks={tricks} />}
    </article>
  );
}

interface HandRecordsProps {
  readonly title: string;
  readonly boards: readonly NumberedBoard[];
  /** For each board, its double-dummy table. */
  readonly tables: readonly (TrickTable | null)[];
}

/** Pages that fit both A4 and Letter. They show only in print. */
export function HandRecords({ title, boards, tables }: HandRecordsProps): ReactNode {
  const firsts = [...boards.keys()].filter((place) => place % BOARDS_ON_A_PAGE === 0);
  return (
    <div className="hand-records">
      {firsts.map((first, page) => (
        <section key={first} className="record-page">
          <header>
            <h2>{title}</h2>
            {firsts.length > 1 && `Page ${page + 1} of ${firsts.length}`}
          </header>
          {[...boards.entries()].slice(first, first + BOARDS_ON_A_PAGE).map(([place, board]) => (
            <HandRecord key={place} board={board} tricks={tables[place]} />
          ))}
          <footer>
            In the middle: high-card points. In the table: the highest contract that makes with all cards seen. Par is
            North-South's score.
          </footer>
        </section>
      ))}
    </div>
  );
}
