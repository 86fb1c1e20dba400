import { type Card, type Carding, type Hand, rankOf, STANDARD_CARDING, type Strain } from '@tenace/domain';
import { highest, isHonour, lowest } from './holdings.ts';

const TOUCHING_HONOURS = /^(AK|KQ|QJ|JT|T9)/;
/** Three in a row, or with one gap. At notrump, two touching honours are too few to lead from length. */
const SEQUENCE = /^(AK[QJ]|KQ[JT]|QJ[T9]|JT[98]|T9[87])/;
const INTERIOR_SEQUENCE = /^(AQJ|[AK]JT|[AKQ]T9)/;

const ranksOf = (holding: Hand): string => holding.map(rankOf).join('');

export const hasTouchingHonours = (holding: Hand): boolean => TOUCHING_HONOURS.test(ranksOf(holding));

export const hasSequence = (holding: Hand): boolean => SEQUENCE.test(ranksOf(holding));

/** The top card, or the king from ace-king and more where that is agreed. */
export const leadFromTop = (holding: Hand, carding: Carding): Card =>
  holding[Number(carding['ace-king'] === 'king' && /^AK./.test(ranksOf(holding)))] as Card;

/** From three or more cards. */
function spotLead(holding: Hand, { leads }: Carding): Card {
  if (leads === 'third-and-fifth') return holding[4] ?? (holding[2] as Card);
  if (isHonour(highest(holding))) return holding[3] ?? lowest(holding);
  return leads === 'second-and-fourth' ? (holding[1] as Card) : (holding[3] ?? highest(holding));
}

/** The agreed card to lead from one suit's cards, which are highest first. */
export function conventionalLead(holding: Hand, strain: Strain, carding: Carding = STANDARD_CARDING): Card {
  const ranks = ranksOf(holding);
  const top = leadFromTop(holding, carding);
  if (holding.length <= 2 || hasSequence(holding)) return top;
  if (strain !== 'NT' && ranks.startsWith('A')) return top;
  if (hasTouchingHonours(holding) && (strain !== 'NT' || holding.length === 3)) return top;
  return INTERIOR_SEQUENCE.test(ranks) ? (holding[1] as Card) : spotLead(holding, carding);
}

/** Partner must be able to read an opening lead, so it is the agreed card of its suit, or that of two honours. */
export const isAgreedLead = (card: Card, holding: Hand, strain: Strain, carding: Carding): boolean =>
  card === conventionalLead(holding, strain, carding) ||
  (hasTouchingHonours(holding) && card === leadFromTop(holding, carding));
