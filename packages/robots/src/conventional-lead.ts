import { type Card, type Hand, rankOf, type Strain } from '@tenace/domain';
import { highest, isHonour, lowest } from './holdings.ts';

const TOUCHING_HONOURS = /^(AK|KQ|QJ|JT|T9)/;
/** Three in a row, or with one gap. At notrump, two touching honours are too few to lead from length. */
const SEQUENCE = /^(AK[QJ]|KQ[JT]|QJ[T9]|JT[98]|T9[87])/;
const INTERIOR_SEQUENCE = /^(AQJ|[AK]JT|[AKQ]T9)/;

const ranksOf = (holding: Hand): string => holding.map(rankOf).join('');

export const hasTouchingHonours = (holding: Hand): boolean => TOUCHING_HONOURS.test(ranksOf(holding));

export const hasSequence = (holding: Hand): boolean => SEQUENCE.test(ranksOf(holding));

/** The standard card to lead from one suit's cards, highest first: ace from ace-king, and top of three small. */
export function conventionalLead(holding: Hand, strain: Strain): Card {
  const ranks = ranksOf(holding);
  const top = highest(holding);
  if (holding.length <= 2 || hasSequence(holding)) return top;
  if (strain !== 'NT' && ranks.startsWith('A')) return top;
  if (hasTouchingHonours(holding) && (strain !== 'NT' || holding.length === 3)) return top;
  if (INTERIOR_SEQUENCE.test(ranks)) return holding[1] as Card;
  return holding[3] ?? (isHonour(top) ? lowest(holding) : top);
}
