import type { DailyScore, DailySets, Entrant } from '../ports/daily.ts';

export interface CountedScore extends DailyScore {
  /** Null for a table of robots. */
  readonly player: string | null;
}

/** Everyone who plays one day's boards, and the scores that count. */
export interface Room {
  readonly entrants: readonly Entrant[];
  readonly scores: readonly CountedScore[];
}

const byTime = (a: DailyScore, b: DailyScore): number =>
  Number(a.finished_at > b.finished_at) - Number(a.finished_at < b.finished_at);

/** Two players who have been joined may both have played a board. The one who finished it first had not seen it. */
export async function roomOf(sets: DailySets, set: string): Promise<Room> {
  // The entrants are read last, so that every score has its own.
  const [all, entrants] = [await sets.scoresOf(set), await sets.entrantsOf(set)];
  const players = new Map(entrants.map(({ table, player }) => [table, player]));
  const firsts = new Map<string, CountedScore>();
  for (const score of all.sort(byTime)) {
    const player = players.get(score.table) ?? null;
    const key = `${score.board} ${player ?? score.table}`;
    if (!firsts.has(key)) firsts.set(key, { ...score, player });
  }
  return { entrants, scores: [...firsts.values()] };
}
