import type { Analysis } from '@tenace/api';
import {
  displayOutcome,
  displaySigned,
  displayStrain,
  parseContract,
  type Seat,
  type Side,
  STRAINS,
} from '@tenace/domain';
import type { ReactNode } from 'react';
import { SuitText } from './Suit.tsx';
import './DoubleDummyTable.css';

const DECLARERS: readonly Seat[] = ['N', 'S', 'E', 'W'];

/** The tricks that each declarer can take, and par as `side` would score it. */
export function DoubleDummyTable({ analysis, side }: { readonly analysis: Analysis; readonly side: Side }): ReactNode {
  const outcomes = analysis.par_contracts.flatMap(({ contract, declarer, tricks }) => {
    const named = parseContract(contract);
    return named ? displayOutcome({ ...named, declarer }, tricks) : [];
  });
  return (
    <div className="double-dummy">
      <table>
        <caption>Tricks with all cards seen</caption>
        <thead>
          <tr>
            <td />
            {STRAINS.map((strain) => (
              <th key={strain} scope="col">
                <SuitText text={displayStrain(strain)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {DECLARERS.map((seat) => (
            <tr key={seat}>
              <th scope="row">{seat}</th>
              {STRAINS.map((strain) => (
                <td key={strain} data-makes={analysis.tricks[seat][strain] > 6}>
                  {analysis.tricks[seat][strain]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>Par {displaySigned(side === 'NS' ? analysis.par_ns : -analysis.par_ns)}:</b>{' '}
        {outcomes.length === 0 && 'passed out'}
        {outcomes.map((outcome) => (
          <SuitText key={outcome} text={outcome} />
        ))}
      </p>
    </div>
  );
}
