import type { Daily, DailyLine } from '@tenace/api';
import type { ReactNode } from 'react';
import { counted } from '../bridge/words.ts';
import { standingWords } from '../scores/words.ts';
import '../scores/ScoreTable.css';

function notesOn({ robots, rank, boards, assisted }: DailyLine): string {
  const notes = [
    robots && 'robots',
    rank === null && `${counted(boards, 'board')} so far`,
    assisted > 0 && `${assisted} assisted`,
  ];
  return notes.filter(Boolean).join(' · ');
}

export function Standings({ daily }: { readonly daily: Daily }): ReactNode {
  const { standings, entry, board_count, waiting } = daily;
  const isTied = ({ rank }: DailyLine): boolean => standings.filter((line) => line.rank === rank).length > 1;
  return (
    <section className="paper">
      <h2>Standings</h2>
      {entry && entry.boards < board_count && (
        <p className="quiet">These count only the {entry.boards === 1 ? 'board' : 'boards'} that you have finished.</p>
      )}
      <table className="score-table" aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Name</th>
            <th scope="col">MPs</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((line) => (
            <tr key={line.table} data-own={line.table === 0}>
              <td>{line.rank === null ? '—' : `${line.rank}${isTied(line) ? '=' : ''}`}</td>
              <th scope="row">
                <bdi>{line.table === 0 ? 'You' : line.name}</bdi>
                <div className="quiet">{notesOn(line)}</div>
              </th>
              <td>{line.points}</td>
              <td>{standingWords('matchpoints', { ...line, waiting })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {waiting > 0 && <p className="quiet">Some of the robots are still playing…</p>}
    </section>
  );
}
