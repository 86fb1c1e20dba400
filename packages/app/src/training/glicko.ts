// Glickman, "Example of the Glicko-2 system".
import rate from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Result extends Omit<Rating, 'volatility'> {
  readonly isWon: boolean;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const SCALE = 173.7178;

/** Unbounded, a long run of upsets makes the volatility, and then the rating, grow without end. */
const MOST = { rating: 3500, volatility: 0.1 } as const;

/** After a rating period with these results. */
export function afterResults({ rating, deviation, volatility }: Rating, results: readonly Result[]): Rating {
  const next = rate(
    rating,
    deviation,
    volatility,
    results.map((each) => [each.rating, each.deviation, Number(each.isWon)]),
  );
  return {
    rating: Math.min(Math.max(0, next.rating), MOST.rating),
    deviation: Math.min(next.rd, UNRATED.deviation),
    volatility: Math.min(next.vol, MOST.volatility),
  };
}

/** After so many periods with no result, in which only the doubt grows. */
export function afterRest(before: Rating, periods: number): Rating {
  const deviation = Math.hypot(before.deviation, SCALE * before.volatility * Math.sqrt(Math.max(0, periods)));
  return { ...before, deviation: Math.min(deviation, UNRATED.deviation) };
}
