import type { Grid, PupilOutcome } from '@tenace/api';
import { compare, type Seat, sideOf } from '@tenace/domain';

/** Those who have finished a board, best first, each with their IMPs or matchpoints against the others. */
export function ranked<Line extends PupilOutcome>(
  lines: readonly Line[],
  scoring: Grid['scoring'],
  seat: Seat,
): (Line & { readonly points: number })[] {
  const finished = lines.filter(({ score_ns }) => score_ns !== null);
  const scores = finished.map(({ score_ns }) => score_ns as number);
  const pointsAt = (place: number): number =>
    compare(scoring, sideOf(seat), scores[place] as number, scores.toSpliced(place, 1)).points;
  return finished.map((line, place) => ({ ...line, points: pointsAt(place) })).sort((a, b) => b.points - a.points);
}
