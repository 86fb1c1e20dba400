import type { Attempt, PastBoard, PastGame } from '@tenace/api';
import { displaySigned, scoreFor, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../bridge/Suit.tsx';
import { firstReviewPath, reviewPath } from '../review/paths.ts';
import { tablePath } from '../scores/TravellerTable.tsx';
import { outcomeWords, standingWords } from '../scores/words.ts';
import '../scores/ScoreTable.css';
import './BoardRows.css';

interface Row {
  readonly label: string;
  readonly attempt: Attempt;
  readonly par_ns: number | null;
  /** Null while the attempt cannot be shown. */
  readonly review: string | null;
  readonly tables: string | null;
}

/** The first result, and under it the last if there has been another. */
function rowsOf({ game_id, replaying, boards }: PastGame, past: PastBoard): Row[] {
  const { board, first, par_ns } = past;
  const inPlay = replaying && past === boards.at(-1);
  const last = {
    label: `Review ${board}`,
    attempt: past,
    par_ns,
    review: inPlay ? null : reviewPath(game_id, board),
    tables: inPlay ? null : tablePath(game_id, board, 0),
  };
  const taken = { ...last, attempt: first ?? past, review: firstReviewPath(game_id, board), tables: null };
  if (first) return [taken, { ...last, label: `${board} again` }];
  return [inPlay ? taken : last];
}

export function BoardRows({ game }: { readonly game: PastGame }): ReactNode {
  const ours = (scoreNS: number): string => displaySigned(scoreFor(sideOf(game.user_position), scoreNS));
  // Par is a duplicate score, and would mislead beside a sheet's.
  const hasPar = game.total === null;
  const rows = game.boards.flatMap((past) => rowsOf(game, past));
  return (
    <table className="score-table" aria-label="Boards">
      <thead>
        <tr>
          <th scope="col">Board</th>
          <th scope="col">Contract</th>
          <th scope="col">Score</th>
          {hasPar && <th scope="col">Par</th>}
          {game.running_score && <th scope="col">Result</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, attempt, par_ns, review, tables }) => {
          const standing = attempt.standing && standingWords(game.mode, attempt.standing);
          return (
            <tr key={label}>
              <th scope="row">{review ? <Link href={review}>{label}</Link> : label}</th>
              <td>
                <SuitText text={outcomeWords(attempt)} />
                {attempt.assisted && <div className="quiet">assisted</div>}
              </td>
              <td>{ours(attempt.sheet_ns ?? attempt.score_ns)}</td>
              {hasPar && <td>{par_ns === null ? '—' : ours(par_ns)}</td>}
              {standing && (
                <td>
                  {tables ? (
                    <Link href={tables} className="past-tables">
                      {standing}
                    </Link>
                  ) : (
                    standing
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
