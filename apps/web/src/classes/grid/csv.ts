import type { ClassBoard, Grid, PupilAttempt } from '@tenace/api';
import { scoreFor, sideOf } from '@tenace/domain';
import { ranked } from '../points.ts';
import { stageWords } from '../words.ts';
import { attemptsAt, byName } from './attempts.ts';

type Cell = string | number | null;

/** A spreadsheet runs what starts with one of these, even in quotes, unless an apostrophe comes first. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return cell && `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

function cellsOf({ seat }: ClassBoard, attempt: PupilAttempt, points: number | undefined): Cell[] {
  const { board, contract, declarer, tricks, score_ns, assisted, answers, errors } = attempt;
  return [
    board,
    contract,
    declarer,
    tricks,
    score_ns === null ? null : scoreFor(sideOf(seat), score_ns),
    points === undefined ? null : Math.round(100 * points) / 100,
    assisted ? 'yes' : 'no',
    answers.length,
    answers.filter(({ is_right }) => is_right).length,
    answers
      .map(({ chosen, is_right }) => (chosen ? `${chosen} ${is_right ? 'right' : 'wrong'}` : 'not reached'))
      .join(', '),
    errors?.length ?? null,
    errors?.map((error) => `${stageWords(error)}: ${error.move}`).join(', ') ?? null,
  ];
}

/** A line for each pupil and each board that they have come to. The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(grid: Grid): string {
  const heading = [
    ...['Pupil', 'Board', 'Contract', 'Declarer', 'Tricks', 'Score', grid.scoring === 'imps' ? 'IMPs' : 'Matchpoints'],
    ...['Assisted', 'Questions', 'Right', 'Answers', 'Errors', 'Errors made'],
  ];
  const boards = grid.boards.map((board) => ({
    board,
    points: new Map(ranked(attemptsAt(grid, board.board), grid.scoring, board.seat).map((at) => [at.pupil, at.points])),
  }));
  const lines = byName(grid.pupils).flatMap(({ pupil, name, attempts }): Cell[][] => {
    const played = boards.flatMap(({ board, points }) => {
      const attempt = attempts.find((each) => each.board === board.board);
      return attempt ? [[name, ...cellsOf(board, attempt, points.get(pupil))]] : [];
    });
    return played.length > 0 ? played : [heading.map((_, column) => (column === 0 ? name : null))];
  });
  return `\uFEFF${[heading, ...lines].map((cells) => `${cells.map(cellText).join()}\r\n`).join('')}`;
}
