import type { Sheet } from '@tenace/api';
import { type EntryKind, otherSide, type SheetEntry, type Side } from '@tenace/domain';
import type { ReactNode } from 'react';
import { weAndThey } from './words.ts';
import './WeTheySheet.css';

const ENTRY_WORDS: Readonly<Record<EntryKind, string>> = {
  tricks: 'tricks',
  overtricks: 'overtricks',
  undertricks: 'penalty',
  doubled: 'doubled',
  slam: 'slam',
  honours: 'honours',
  game: 'game',
  'part-score': 'part-score',
  rubber: 'rubber',
};

interface WeTheySheetProps {
  readonly sheet: Sheet;
  readonly us: Side;
  /** The board whose entries are highlighted. */
  readonly board: number;
}

/** As on a score pad: bonuses grow upwards from the line, and a rule is drawn under each game. */
export function WeTheySheet({ sheet, us, board }: WeTheySheetProps): ReactNode {
  const sides = [us, otherSide(us)];
  const row = (name: string, place: string, entries: readonly SheetEntry[]): ReactNode => (
    <tr key={name} data-place={place}>
      {sides.map((side) => (
        <td key={side}>
          <ul aria-label={name}>
            {entries
              .filter((entry) => entry.side === side)
              .map((entry) => (
                <li key={`${entry.board} ${entry.kind}`} data-new={entry.board === board}>
                  <b>{entry.points}</b> <span className="quiet">{ENTRY_WORDS[entry.kind]}</span>
                </li>
              ))}
          </ul>
        </td>
      ))}
    </tr>
  );
  const games = sheet.below.filter((entries, index) => entries.length > 0 || index === 0);
  const { total, unfinished_bonus: bonus } = sheet;
  return (
    <div className="we-they">
      <table aria-label="Score sheet">
        <thead>
          <tr>
            <th scope="col">We</th>
            <th scope="col">They</th>
          </tr>
        </thead>
        <tbody>
          {row('Above the line', 'above', sheet.above.toReversed())}
          {games.map((entries, index) => row(`Below the line, game ${index + 1}`, 'below', entries))}
        </tbody>
        <tfoot>
          <tr>
            {sides.map((side) => (
              <td key={side}>
                <b>{total[side]}</b> <span className="quiet">in all</span>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {bonus.NS + bonus.EW > 0 && (
        <p className="quiet">If you stop now: {weAndThey({ NS: total.NS + bonus.NS, EW: total.EW + bonus.EW }, us)}.</p>
      )}
    </div>
  );
}
