import type { Standing, TravellerLine } from '@tenace/api';
import {
  displayContract,
  displayOutcome,
  displaySigned,
  type GameMode,
  otherSide,
  parseContract,
  type Side,
} from '@tenace/domain';
import { counted } from '../bridge/words.ts';

export const MODE_NAMES: Readonly<Record<GameMode, string>> = {
  practice: 'Practice',
  rubber: 'Rubber',
  chicago: 'Chicago',
  imps: 'IMPs',
  matchpoints: 'Matchpoints',
};

/** An average over several tables is seldom whole. */
export const signedImps = (imps: number): string => displaySigned(Math.round(imps * 10) / 10);

export const impWords = (imps: number): string => `${signedImps(imps)} ${Math.abs(imps) === 1 ? 'IMP' : 'IMPs'}`;

/** "+5 IMPs" or "64.3%". */
export function standingWords(mode: GameMode, { points, top }: Standing): string {
  if (mode === 'imps') return impWords(points);
  return top > 0 ? `${Math.round((1000 * points) / top) / 10}%` : '—';
}

export function outcomeWords(table: Pick<TravellerLine, 'contract' | 'declarer' | 'tricks'>): string {
  const { contract, declarer, tricks } = table;
  if (contract === null) return 'Not recorded';
  const terms = parseContract(contract);
  if (!terms) return 'Passed out';
  return declarer && tricks !== null ? displayOutcome({ ...terms, declarer }, tricks) : displayContract(terms);
}

export const weAndThey = (points: Readonly<Record<Side, number>>, us: Side): string =>
  `We ${points[us]}, They ${points[otherSide(us)]}`;

export function verdictOf(margin: number, unit: string): string {
  if (margin === 0) return 'It is a tie.';
  return `${margin > 0 ? 'You win' : 'They win'} by ${counted(Math.abs(margin), unit)}.`;
}
