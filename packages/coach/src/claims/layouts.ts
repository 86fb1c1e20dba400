import {
  bitOf,
  cardAt,
  cardIndicesIn,
  FOUR,
  highestBit,
  holdingAt,
  holds,
  seededRandom,
  sequencesOf,
  suitIndexOf,
} from '@tenace/domain';
import type { Limit } from '@tenace/solver';
import { at, type Hands } from './counts.ts';
import { type Ending, liveCards } from './ending.ts';
import type { Pool } from './pool.ts';
import { Sample } from './sample.ts';
import { hasLine } from './search.ts';

const RANDOM_LAYOUTS = 12;

/** Every candidate gets a short search before any gets a long one. */
const ENDINGS_PER_TRY: readonly number[] = [150, 3000];

const distinct = (layouts: readonly Hands[]): Hands[] => [
  ...new Map(layouts.map((each) => [each.join(), each])).values(),
];

/** Layouts that differ from this one only in who holds a card that may have to be guessed. */
function twinsOf(layout: Hands, ending: Ending, pool: Pool): Hands[] {
  const keyCards = FOUR.flatMap((suit) => {
    const cards = at(ending.pool, suit);
    const best = sequencesOf(cards, liveCards(ending, suit) - cards).slice(-2);
    return best.reverse().map((sequence) => cardAt(suit, highestBit(sequence)));
  });
  return keyCards.flatMap((card) => {
    const { hidden } = ending.terms;
    const from = hidden.find((seat) => holds(layout, seat, card)) as number;
    const to = hidden.find((seat) => seat !== from && pool.mayHold(seat, card));
    if (to === undefined) return [];
    const cost = (other: number): number => bitOf(other) - (suitIndexOf(other) === suitIndexOf(card) ? 1 << 13 : 0);
    const [exchanged] = FOUR.flatMap((suit) => cardIndicesIn(suit, holdingAt(layout, to, suit)))
      .filter((other) => pool.mayHold(from, other))
      .sort((a, b) => cost(a) - cost(b));
    if (exchanged === undefined) return [];
    const twin = [...layout];
    for (const moved of [card, exchanged])
      for (const seat of [from, to])
        twin[4 * seat + suitIndexOf(moved)] = holdingAt(twin, seat, suitIndexOf(moved)) ^ bitOf(moved);
    return [twin];
  });
}

/** Everyday layouts, then the worst breaks. The seed is fixed, so they follow from what the claimer has seen. */
export function likelyAndWorst(ending: Ending, pool: Pool, likely: number): Hands[] {
  const random = seededRandom(1);
  return distinct([
    ...Array.from({ length: likely }, () => pool.randomLayout(ending, random)),
    ...pool.worstLayouts(ending),
  ]);
}

/** One or two possible layouts that no single line handles; none when there are none, or none is found in time. */
export function counterexample(ending: Ending, pool: Pool, limit: Limit): Hands[] {
  const layouts = likelyAndWorst(ending, pool, RANDOM_LAYOUTS);
  const candidates = [
    ...layouts.map((layout) => [layout]),
    ...layouts.flatMap((layout) => twinsOf(layout, ending, pool).map((twin) => [layout, twin])),
    ...layouts.flatMap((layout, index) => layouts.slice(0, index).map((other) => [other, layout])),
  ];
  const cleared = new Set<Hands[]>();
  for (const endings of ENDINGS_PER_TRY) {
    for (const candidate of candidates.filter((each) => !cleared.has(each))) {
      if (Date.now() >= (limit.deadline ?? Infinity)) return [];
      const handled = hasLine(ending, new Sample(candidate), limit, endings);
      if (handled === false) return candidate;
      if (handled) cleared.add(candidate);
    }
  }
  return [];
}

/**
 * The layouts on which a claim is tested when it cannot be proved. Layouts that have little in common are told apart
 * by the first small cards, which would grant a guess, so each comes with its twins.
 */
export const testLayouts = (ending: Ending, pool: Pool, real: Hands): Hands[] =>
  distinct([real, ...likelyAndWorst(ending, pool, 2)].flatMap((layout) => [layout, ...twinsOf(layout, ending, pool)]));
