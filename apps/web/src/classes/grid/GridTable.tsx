import type { ClassBoard, Grid, PupilAttempt } from '@tenace/api';
import { displayMove } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { counted } from '../../bridge/words.ts';
import { contractWords, scoreWords } from '../words.ts';
import { attemptPath, byName, type Pupil } from './attempts.ts';

function errorWords({ errors, score_ns }: PupilAttempt): string {
  if (errors) return errors.length > 0 ? counted(errors.length, 'error') : 'No errors';
  return score_ns === null ? '' : 'Not yet reviewed';
}

function Attempt({ attempt, board }: { readonly attempt: PupilAttempt; readonly board: ClassBoard }): ReactNode {
  const { answers, errors, assisted } = attempt;
  return (
    <>
      <span className="class-result">
        <SuitText text={contractWords(attempt)} /> <span>{scoreWords(attempt, board.seat)}</span>
      </span>
      <span className="class-marks">
        {answers.map(
          ({ chosen, is_right }, place) =>
            chosen && (
              <span key={place} className="class-answer" data-right={is_right}>
                <span role="img" aria-label={is_right ? 'Right:' : 'Wrong:'}>
                  {is_right ? '✓' : '✗'}
                </span>
                <SuitText text={displayMove(chosen)} />
              </span>
            ),
        )}
      </span>
      <span className="class-marks quiet">
        <span data-faulted={Boolean(errors?.length)}>{errorWords(attempt)}</span> {assisted && <span>Assisted</span>}
      </span>
    </>
  );
}

interface GridTableProps {
  readonly grid: Grid;
  readonly path: string;
  readonly onBoard: (board: number) => void;
  readonly onPupil: (pupil: Pupil) => void;
}

export function GridTable({ grid, path, onBoard, onPupil }: GridTableProps): ReactNode {
  return (
    <div className="class-scroller">
      <table className="class-grid" aria-label="Pupils by boards">
        <thead>
          <tr>
            <th scope="col">{counted(grid.pupils.length, 'pupil')}</th>
            {grid.boards.map(({ board }) => (
              <th key={board} scope="col">
                <button type="button" onClick={() => onBoard(board)}>
                  Board {board}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byName(grid.pupils).map((pupil) => (
            <tr key={pupil.pupil}>
              <th scope="row">
                <button type="button" onClick={() => onPupil(pupil)}>
                  <bdi>{pupil.name}</bdi>
                </button>
              </th>
              {grid.boards.map((board) => {
                const attempt = pupil.attempts.find((each) => each.board === board.board);
                return (
                  <td key={board.board} data-playing={attempt?.score_ns === null}>
                    {attempt && (
                      <Link href={attemptPath(path, { ...pupil, ...board })}>
                        <Attempt attempt={attempt} board={board} />
                      </Link>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
