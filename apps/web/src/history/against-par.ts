import type { PastGame } from '@tenace/api';
import { impsFor, scoreFor, sideOf } from '@tenace/domain';

export interface ParPoint {
  readonly key: string;
  /** When its game began. */
  readonly date: string;
  readonly imps: number;
  readonly assisted: boolean;
  /** The average of this board and those just before it. */
  readonly trend: number;
}

export const TREND_BOARDS = 10;

export const averageOf = (points: readonly Pick<ParPoint, 'imps'>[]): number =>
  points.reduce((sum, { imps }) => sum + imps, 0) / points.length;

/** The person's IMPs against par on each board that has one, by its first result, oldest first. `games` come newest first. */
export function againstPar(games: readonly PastGame[]): ParPoint[] {
  const points = games.toReversed().flatMap(({ game_id, started_at, user_position, boards, drill }) =>
    boards.flatMap(({ board, par_ns, first, ...last }) => {
      // A drill is only part of a board.
      if (par_ns === null || drill) return [];
      const { score_ns, assisted } = first ?? last;
      const imps = impsFor(scoreFor(sideOf(user_position), score_ns - par_ns));
      return [{ key: `${game_id} ${board}`, date: started_at, imps, assisted }];
    }),
  );
  return points.map((point, index) => ({
    ...point,
    trend: averageOf(points.slice(Math.max(0, index + 1 - TREND_BOARDS), index + 1)),
  }));
}
