import type { PastGame } from '@tenace/api';
import { displaySigned, SEAT_NAMES, scoreFor, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { counted } from '../bridge/words.ts';
import { reviewPath } from '../review/paths.ts';
import { tablePath } from '../scores/TravellerTable.tsx';
import { MODE_NAMES, outcomeWords, standingWords, weAndThey } from '../scores/words.ts';
import '../scores/ScoreTable.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function resultOf({ mode, total, running_score, user_position, boards }: PastGame): string {
  if (boards.length === 0) return 'no board finished';
  if (total) return weAndThey(total, sideOf(user_position));
  return running_score ? standingWords(mode, running_score) : counted(boards.length, 'board');
}

function BoardRows({ game }: { readonly game: PastGame }): ReactNode {
  const ours = (scoreNS: number): string => displaySigned(scoreFor(sideOf(game.user_position), scoreNS));
  return (
    <table className="score-table" aria-label="Boards">
      <thead>
        <tr>
          <th scope="col">Board</th>
          <th scope="col">Contract</th>
          <th scope="col">Score</th>
          <th scope="col">Par</th>
          {game.running_score && <th scope="col">Result</th>}
        </tr>
      </thead>
      <tbody>
        {game.boards.map(({ board, standing, ...past }) => (
          <tr key={board}>
            <th scope="row">
              <Link href={reviewPath(game.game_id, board)}>Review {board}</Link>
            </th>
            <td>
              <SuitText text={outcomeWords(past)} />
              {past.assisted && <div className="quiet">assisted</div>}
            </td>
            <td>{ours(past.score_ns)}</td>
            <td>{past.par_ns === null ? '—' : ours(past.par_ns)}</td>
            {standing && (
              <td>
                <Link href={tablePath(game.game_id, board, 0)} className="past-tables">
                  {standingWords(game.mode, standing)}
                </Link>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PastGameCard({ game }: { readonly game: PastGame }): ReactNode {
  const assisted = game.boards.filter((board) => board.assisted).length;
  const facts = [
    WHEN.format(new Date(game.started_at)),
    SEAT_NAMES[game.user_position],
    !game.game_over && game.mode !== 'practice' && 'unfinished',
    assisted > 0 && `${assisted} assisted`,
  ];
  return (
    <details className="past-game">
      <summary>
        <b>
          {MODE_NAMES[game.mode]}: {resultOf(game)}
        </b>{' '}
        <span className="quiet">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      {game.boards.length > 0 && <BoardRows game={game} />}
      <Link href={`/games/${game.game_id}`} className="button button-plain">
        {game.game_over ? 'Open' : 'Carry on'}
      </Link>
    </details>
  );
}
