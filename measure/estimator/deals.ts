// The deals that the estimator learns from. Each follows from its number, so only its table is stored.
import { existsSync, readFileSync } from 'node:fs';
import { type Deal, dealCards, lengthOf, masksOf, mixSeed, SEATS, STRAINS, seededRandom } from '@tenace/domain';
import type { TrickTable } from '@tenace/solver';

export const TABLES_FILE = new URL('tables.bin', import.meta.url);

/** Twenty results, two to a byte. */
export const TABLE_BYTES = 10;

/** The first deals are plain. Bidding is hardest on shapely ones, so after them every fifth is the shapeliest of twelve. */
const PLAIN = { seed: 1302, deals: 6000 } as const;
const SHAPELY = { seed: 1301, every: 5, of: 12 } as const;

/** Each long suit and each short one counts, and the more so the further it is from three or four cards. */
export const wildnessOf = (holdings: readonly number[]): number =>
  holdings.reduce((sum, mask) => sum + (lengthOf(mask) - 3.25) ** 2, 0);

/** Numbers start at 0. */
export function trainingDeal(number: number): Deal {
  if (number < PLAIN.deals) return dealCards(seededRandom(mixSeed(PLAIN.seed, number + 1)));
  const later = number + 1 - PLAIN.deals;
  const random = seededRandom(mixSeed(SHAPELY.seed, later));
  const deals = Array.from({ length: later % SHAPELY.every === 0 ? SHAPELY.of : 1 }, () => dealCards(random));
  return deals.reduce((best, deal) => (wildnessOf(masksOf(deal)) > wildnessOf(masksOf(best)) ? deal : best));
}

export function packTable(table: TrickTable): Uint8Array {
  const tricks = SEATS.flatMap((seat) => STRAINS.map((strain) => table[seat][strain]));
  return Uint8Array.from(
    { length: TABLE_BYTES },
    (_, at) => 16 * (tricks[2 * at] as number) + (tricks[2 * at + 1] as number),
  );
}

export interface SolvedDeal {
  readonly holdings: readonly number[];
  /** By declarer, as in `SEATS`, and then by strain, as in `STRAINS`. */
  readonly tricks: readonly number[];
}

export const storedTables = (): Uint8Array => (existsSync(TABLES_FILE) ? readFileSync(TABLES_FILE) : new Uint8Array());

export function solvedDeals(most: number = Infinity): SolvedDeal[] {
  const bytes = storedTables();
  return Array.from({ length: Math.min(most, bytes.length / TABLE_BYTES) }, (_, number) => ({
    holdings: masksOf(trainingDeal(number)),
    tricks: [...bytes.subarray(TABLE_BYTES * number, TABLE_BYTES * (number + 1))].flatMap((byte) => [
      byte >> 4,
      byte & 15,
    ]),
  }));
}
