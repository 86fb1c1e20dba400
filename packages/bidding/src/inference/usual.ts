import { bySuit, type Suit } from '@tenace/domain';
import { handFact, LENGTH_FACTS } from '../facts/hand-facts.ts';
import { type HandSet, type Range, TOP_BIT } from './hand-set.ts';
import { hcpChancesBeside } from './shared-pack.ts';

export interface Ranges {
  readonly hcp: Range;
  readonly lengths: Record<Suit, Range>;
}

const HCP = handFact('hcp');

/** The widest range of points that tells a player something. */
export const TELLING_SPAN = 8;

/** The shares of the hands that may be left out. Under 15% in all, for shape and points do not tell everything. */
const LEFT_OUT = { short: 0.05, long: 0.004, lengths: 0.06, points: 0.04, inAll: 0.135 } as const;

export const promisedRanges = (hands: HandSet): Ranges => ({
  hcp: hands.range(HCP),
  lengths: bySuit((suit) => hands.range(LENGTH_FACTS[suit])),
});

const sumOf = (chances: readonly number[]): number => chances.reduce((sum, chance) => sum + chance, 0);

/** Leaves out the less likely end, again and again. Teachers ignore the odd light hand sooner than a strong one. */
function trimmed(chances: readonly number[], [from, to]: Range, allowed: number, span: number = 0): Range {
  const total = sumOf(chances);
  let [min, max, dropped] = [from, Math.min(to, TOP_BIT), 0];
  while (max - min > span) {
    const [bottom, top] = [(chances[min] as number) / total, (chances[max] as number) / total];
    const isBottom = dropped + bottom <= allowed && bottom < 2 * top;
    if (!isBottom && dropped + top > allowed) break;
    dropped += isBottom ? bottom : top;
    if (isBottom) min++;
    else max--;
  }
  return [min, max];
}

/** The ranges that a teacher would give: they hold at least 85% of the hands. `named` is the suit of a natural bid. */
export function usualRanges(hands: HandSet, others: readonly HandSet[], named: Suit | undefined): Ranges {
  const promised = promisedRanges(hands);
  let spent = 0;
  const lengths = bySuit((suit): Range => {
    const chances = hands.chancesOf(LENGTH_FACTS[suit]);
    const total = sumOf(chances);
    let [min, max] = promised.lengths[suit];
    const drop = (length: number, limit: number): boolean => {
      const share = (chances[length] as number) / total;
      const may = min < max && share <= limit && spent + share <= LEFT_OUT.lengths;
      if (may) spent += share;
      return may;
    };
    while ((suit === named || min >= 3) && drop(min, LEFT_OUT.short)) min++;
    while (drop(max, LEFT_OUT.long)) max--;
    return [min, max];
  });
  const chances = hcpChancesBeside(hands, others).map((chance, hcp) => chance * (hands.countsByHcp[hcp] as number));
  const ordinary = trimmed(chances, promised.hcp, LEFT_OUT.points);
  if (ordinary[1] - ordinary[0] <= TELLING_SPAN) return { hcp: ordinary, lengths };
  const tight = trimmed(chances, promised.hcp, LEFT_OUT.inAll, TELLING_SPAN);
  if (tight[1] - tight[0] > TELLING_SPAN) return { hcp: ordinary, lengths };
  const outside = 1 - sumOf(chances.slice(tight[0], tight[1] + 1)) / sumOf(chances);
  return { hcp: tight, lengths: outside + spent <= LEFT_OUT.inAll ? lengths : promised.lengths };
}
