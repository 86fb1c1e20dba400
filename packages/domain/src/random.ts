import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** One 32-bit seed from several parts, such as a game's seed and a board's number (FNV-1a). */
export function mixSeed(...parts: readonly (number | string)[]): number {
  const text = parts.join('|');
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed | 0);
  // Neighbouring seeds give similar first draws until the generator has jumped.
  generator.jump();
  return () => uniformFloat64(generator);
}

export const randomBelow = (limit: number, random: Random): number => Math.floor(random() * limit);

export function randomItem<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new RangeError('There is nothing to choose from.');
  return items[randomBelow(items.length, random)] as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1, random);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
