import { type Card, type Hand, RANKS, type Rank, SUITS } from '@tenace/domain';
import { HAND_SIZE } from './facts.ts';

function* rankChoices(chosen: readonly Rank[], from: number): Generator<readonly Rank[]> {
  if (chosen.length === HAND_SIZE) {
    if (chosen[0] !== chosen.at(-1)) yield chosen;
    return;
  }
  for (const [index, rank] of RANKS.entries()) if (index >= from) yield* rankChoices([...chosen, rank], index);
}

/** So many spades, repeated ranks first; the other cards take the other suits in turn. */
function withSpades(ranks: readonly Rank[], spades: number): Hand {
  const inSpades = new Set(
    [...new Set([...ranks.filter((rank, at) => rank === ranks[at + 1]), ...ranks])].slice(0, spades),
  );
  let others = 0;
  return ranks.map((rank) => `${SUITS[inSpades.delete(rank) ? 0 : 1 + (others++ % 3)]}${rank}` as Card);
}

/** One hand for each choice of ranks and each length of the longest suit: all that a condition can tell apart. */
export function* sampleHands(): Generator<Hand> {
  for (const ranks of rankChoices([], 0)) {
    for (let spades = 2; spades <= new Set(ranks).size; spades++) yield withSpades(ranks, spades);
  }
}
