import { SUITS } from '@tenace/domain';
import { type HandSet, TOP_BIT } from './hand-set.ts';

// The pack has 40 points, so the more that three players have shown, the less is left for the fourth.

const PACK_HCP = 40;

function convolved(a: ArrayLike<number>, b: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(PACK_HCP + 1);
  for (let i = 0; i < a.length; i++) {
    const chance = a[i] as number;
    const end = chance === 0 ? 0 : Math.min(b.length, PACK_HCP + 1 - i);
    for (let j = 0; j < end; j++) (sums[i + j] as number) += chance * (b[j] as number);
  }
  return sums;
}

/** A hand's points if each honour fell to it by itself, one time in four. Four such hands that total 40 are a deal. */
const UNSHARED = [1, 2, 3, 4]
  .flatMap((points) =>
    SUITS.map(() => Array.from({ length: points + 1 }, (_, at) => (at === 0 ? 3 : Number(at === points)))),
  )
  .reduce<Float64Array>(convolved, Float64Array.of(1))
  .slice(0, TOP_BIT + 1);

const BY_HAND_SET = new WeakMap<HandSet, Float64Array>();

function unshared(hands: HandSet): Float64Array {
  const chances = BY_HAND_SET.get(hands) ?? hands.countsByHcp.map((count, hcp) => count * (UNSHARED[hcp] as number));
  BY_HAND_SET.set(hands, chances);
  return chances;
}

/** How likely each count of high-card points is for one of `hands`, beside the three others. */
export function hcpChancesBeside(hands: HandSet, others: readonly HandSet[]): Float64Array {
  const rest = others.map(unshared).reduce(convolved);
  const beside = UNSHARED.map((chance, hcp) => chance * (rest[PACK_HCP - hcp] as number));
  // When the calls show more than the pack holds, somebody has misbid.
  return beside.some((chance, hcp) => chance > 0 && hands.countsByHcp[hcp] !== 0) ? beside : UNSHARED;
}
