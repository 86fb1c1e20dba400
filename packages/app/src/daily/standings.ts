import type { DailyLine } from '@tenace/api';
import { type Comparison, compare, sideOf, totalOf } from '@tenace/domain';
import type { CountedScore } from './room.ts';
import { DAILY_TERMS } from './terms.ts';

/** A player, or a table of robots. */
export interface Total extends Omit<DailyLine, 'name' | 'robots'>, Pick<CountedScore, 'player'> {}

/** What each score on a board is worth. However many play it, they make few different scores. */
function awardsOn(scores: readonly number[]): Map<number, Comparison> {
  const { mode, seat } = DAILY_TERMS;
  const award = (score: number): Comparison =>
    compare(mode, sideOf(seat), score, scores.toSpliced(scores.indexOf(score), 1));
  return new Map([...new Set(scores)].map((score) => [score, award(score)]));
}

const shareOf = ({ points, top }: Comparison): number => points / Math.max(1, top);

/** Over these boards alone, since a total would tell of any other. Only those who have finished them all are ranked. */
export function totalsOn(boards: readonly number[], scores: readonly CountedScore[]): Total[] {
  const pairs = new Map<string | number, (CountedScore & Comparison)[]>();
  for (const board of boards) {
    const results = scores.filter((score) => score.board === board);
    const awards = awardsOn(results.map(({ score_ns }) => score_ns));
    for (const result of results) {
      const pair = result.player ?? result.table;
      pairs.set(pair, [...(pairs.get(pair) ?? []), { ...result, ...(awards.get(result.score_ns) as Comparison) }]);
    }
  }
  const totals = [...pairs.values()].map((results) => ({
    table: Math.min(...results.map(({ table }) => table)),
    player: results[0]?.player ?? null,
    boards: results.length,
    assisted: results.filter(({ assisted }) => assisted).length,
    ...totalOf(results),
  }));
  totals.sort((a, b) => b.boards - a.boards || shareOf(b) - shareOf(a) || a.table - b.table);
  let rank = 1;
  return totals.map((total, index) => {
    if (total.points !== totals[index - 1]?.points) rank = index + 1;
    return { ...total, rank: total.boards === boards.length ? rank : null };
  });
}
