import { bySuit, SUITS, type Suit } from '@tenace/domain';
import { handFact, LENGTH_FACTS } from '../facts/hand-facts.ts';
import { type HandSet, type Range, TOP_BIT } from './hand-set.ts';

export interface Ranges {
  readonly hcp: Range;
  readonly lengths: Record<Suit, Range>;
}

const HCP = handFact('hcp');
const PACK_HCP = 40;

/** The widest range of points that tells a player something. */
export const TELLING_SPAN = 8;

/** The shares of the hands that may be left out. Under 15% in all, for shape and points do not tell everything. */
const LEFT_OUT = { short: 0.05, long: 0.004, lengths: 0.06, points: 0.04, inAll: 0.125 } as const;

export const promisedRanges = (hands: HandSet): Ranges => ({
  hcp: hands.range(HCP),
  lengths: bySuit((suit) => hands.range(LENGTH_FACTS[suit])),
});

function convolved(a: ArrayLike<number>, b: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(PACK_HCP + 1);
  for (let i = 0; i < a.length; i++) {
    if (a[i] === 0) continue;
    for (let j = 0; j < b.length && i + j <= PACK_HCP; j++)
      (sums[i + j] as number) += (a[i] as number) * (b[j] as number);
  }
  return sums;
}

/** A hand's points if each honour fell to it by itself, one time in four. Four such hands that total 40 are a deal. */
const UNSHARED = [1, 2, 3, 4]
  .flatMap((points) =>
    SUITS.map(() => Array.from({ length: points + 1 }, (_, at) => (at === 0 ? 3 : Number(at === points)))),
  )
  .reduce<ArrayLike<number>>(convolved, [1]);

const unshared = (hands: HandSet): Float64Array =>
  hands.countsByHcp.map((count, hcp) => count * (UNSHARED[hcp] as number));

/** The more the other three have shown, the less is left. */
function hcpChances(hands: HandSet, others: readonly HandSet[]): Float64Array {
  const own = unshared(hands);
  const rest = others.map(unshared).reduce(convolved);
  const shared = own.map((chance, hcp) => chance * (rest[PACK_HCP - hcp] as number));
  // When the calls show more than the pack holds, somebody has misbid.
  return shared.some(Boolean) ? shared : own;
}

const sumOf = (chances: Float64Array): number => chances.reduce((sum, chance) => sum + chance, 0);

/** Leaves out the less likely end, again and again. Gives the range, and the share left out. */
function trimmed(chances: Float64Array, [from, to]: Range, allowed: number, span: number = 0): [Range, number] {
  const total = sumOf(chances);
  let [min, max, dropped] = [from, Math.min(to, TOP_BIT), 0];
  while (max - min > span) {
    const [bottom, top] = [(chances[min] as number) / total, (chances[max] as number) / total];
    if (dropped + Math.min(bottom, top) > allowed) break;
    dropped += Math.min(bottom, top);
    if (bottom < top) min++;
    else max--;
  }
  return [[min, max], dropped];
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
  const chances = hcpChances(hands, others);
  const [ordinary] = trimmed(chances, promised.hcp, LEFT_OUT.points);
  if (ordinary[1] - ordinary[0] <= TELLING_SPAN) return { hcp: ordinary, lengths };
  const [tight] = trimmed(chances, promised.hcp, LEFT_OUT.inAll, TELLING_SPAN);
  if (tight[1] - tight[0] > TELLING_SPAN) return { hcp: ordinary, lengths };
  const outside = 1 - sumOf(chances.subarray(tight[0], tight[1] + 1)) / sumOf(chances);
  return { hcp: tight, lengths: outside + spent <= LEFT_OUT.inAll ? lengths : promised.lengths };
}
