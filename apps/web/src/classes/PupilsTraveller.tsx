import type { Grid, PupilOutcome } from '@tenace/api';
import type { Seat } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { signedImps } from '../scores/words.ts';
import { ranked } from './points.ts';
import { contractWords, scoreWords } from './words.ts';
import '../scores/ScoreTable.css';

interface PupilsTravellerProps {
  readonly seat: Seat;
  readonly scoring: Grid['scoring'];
  readonly lines: readonly (PupilOutcome & { name: string; is_own?: boolean; href?: string })[];
}

export function PupilsTraveller({ seat, scoring, lines }: PupilsTravellerProps): ReactNode {
  return (
    <table className="score-table" aria-label="Traveller">
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          <th scope="col">Contract</th>
          <th scope="col">Score</th>
          <th scope="col">{scoring === 'imps' ? 'IMPs' : 'MPs'}</th>
        </tr>
      </thead>
      <tbody>
        {ranked(lines, scoring, seat).map(({ name, href, ...line }) => (
          <tr key={name} data-own={line.is_own}>
            <th scope="row">
              <bdi>{href ? <Link href={href}>{name}</Link> : name}</bdi>
              {line.assisted && <span className="quiet"> (assisted)</span>}
            </th>
            <td>
              <SuitText text={contractWords(line)} />
            </td>
            <td>{scoreWords(line, seat)}</td>
            <td>{scoring === 'imps' ? signedImps(line.points) : line.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
