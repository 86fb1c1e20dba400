import { SUITS } from '@tenace/domain';
import { type HandSet, TOP_BIT } from './hand-set.ts';

// The pack has 40 points, so the more that three players have shown, the less is left for the fourth.

const PACK_HCP = 40;

function convolved(a: readonly number[], b: readonly number[]): number[] {
  const from = b.findIndex((chance) => chance > 0);
  const to = b.findLastIndex((chance) => chance > 0);
  const sums: number[] = [];
  for (let total = 0; total <= PACK_HCP; total++) {
    let sum = 0;
    for (let at = Math.max(from, total - a.length + 1), end = Math.min(to, total); at <= end; at++)
      sum += (b[at] as number) * (a[total - at] as number);
    sums.push(sum);
  }
  return sums;
}

/** A hand's points if each honour fell to it by itself, one time in four. Four such hands that total 40 are a deal. */
const UNSHARED = [1, 2, 3, 4]
  .flatMap((points) =>
    SUITS.map(() => Array.from({ length: points + 1 }, (_, at) => (at === 0 ? 3 : Number(at === points)))),
  )
  .reduce(convolved)
  .slice(0, TOP_BIT + 1);

const unshared = (hands: HandSet): number[] => hands.countsByHcp.map((count, hcp) => count * (UNSHARED[hcp] as number));

/** How likely each count of high-card points is for one of `hands`, beside the three others. */
export function hcpChancesBeside(hands: HandSet, others: readonly HandSet[]): readonly number[] {
  const rest = others.map(unshared).reduce(convolved);
  const beside = UNSHARED.map((chance, hcp) => chance * (rest[PACK_HCP - hcp] as number));
  // When the calls show more than the pack holds, somebody has misbid.
  return beside.some((chance, hcp) => chance > 0 && hands.countsByHcp[hcp] !== 0) ? beside : UNSHARED;
}
