import type { Traveller, TravellerLine } from '@tenace/api';
import { displaySigned, type GameMode, SEATS, type Side, scoreFor, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Asked, useReply } from '../api/useReply.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { outcomeWords, signedImps } from './words.ts';
import './ScoreTable.css';

export const useTraveller = (gameId: string, board: number | string): Asked<Traveller> =>
  useReply('traveller', { game_id: gameId, board }, { isUnfinished: (reply) => reply.running_score.waiting > 0 });

export const tablePath = (gameId: string, board: number, table: number): string =>
  `/games/${gameId}/boards/${board}/tables/${table}`;

/** Those who held the cards of `side`. */
export function pairAt({ table, names }: TravellerLine, side: Side): string {
  if (table === 0) return 'You';
  const pair = new Set(SEATS.flatMap((seat) => (sideOf(seat) === side && names[seat]) || []));
  return [...pair].join(' & ') || `Table ${table}`;
}

interface TravellerTableProps {
  readonly gameId: string;
  readonly mode: GameMode;
  readonly us: Side;
  readonly traveller: Traveller;
}

/** Best first, for the pairs who sat the person's way. */
export function TravellerTable({ gameId, mode, us, traveller }: TravellerTableProps): ReactNode {
  const { board, tables, standing } = traveller;
  return (
    <table className="score-table" aria-label="Traveller">
      <thead>
        <tr>
          <th scope="col">With your cards</th>
          <th scope="col">Contract</th>
          <th scope="col">Score</th>
          <th scope="col">{mode === 'imps' ? 'IMPs' : 'MPs'}</th>
        </tr>
      </thead>
      <tbody>
        {tables
          .toSorted((a, b) => scoreFor(us, b.score_ns - a.score_ns))
          .map((line) => (
            <tr key={line.table} data-own={line.table === 0}>
              <th scope="row">
                <Link href={tablePath(gameId, board, line.table)}>
                  <bdi>{pairAt(line, us)}</bdi>
                </Link>
              </th>
              <td>
                <SuitText text={outcomeWords(line)} />
                {line.assisted && <div className="quiet">assisted</div>}
              </td>
              <td>{displaySigned(scoreFor(us, line.score_ns))}</td>
              <td>{mode === 'imps' ? signedImps(line.points) : line.points}</td>
            </tr>
          ))}
        {standing.waiting > 0 && (
          <tr>
            <td colSpan={4} className="quiet">
              {counted(standing.waiting, 'table')} still playing…
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
