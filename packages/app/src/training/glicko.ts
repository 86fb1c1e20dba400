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

/** After a rating period with these results. */
export function afterResults({ rating, deviation, volatility }: Rating, results: readonly Result[]): Rating {
  const next = rate(
    rating,
    deviation,
    volatility,
    results.map((each) => [each.rating, each.deviation, Number(each.isWon)]),
  );
  return { rating: next.rating, deviation: Math.min(next.rd, UNRATED.deviation), volatility: next.vol };
}

/** After so many periods with no result, in which only the doubt grows. */
export function afterRest(before: Rating, periods: number): Rating {
  const deviation = Math.hypot(before.deviation, SCALE * before.volatility * Math.sqrt(Math.max(0, periods)));
  return { ...before, deviation: Math.min(deviation, UNRATED.deviation) };
}
