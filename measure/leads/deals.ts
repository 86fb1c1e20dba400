// The deals from which opening leads are learnt. Each follows from its number, so only its results are stored.
import { existsSync, readFileSync } from 'node:fs';
import { type Deal, dealCards, mixSeed, SEATS, type Seat, seededRandom } from '@tenace/domain';

export const RESULTS_FILE = new URL('results.bin', import.meta.url);

/** The declarer and strain in one byte, and thirteen results, two to a byte. */
export const RESULT_BYTES = 8;

export const leadDeal = (number: number): Deal => dealCards(seededRandom(mixSeed('leads', number)));

export interface SolvedLeads {
  readonly deal: Deal;
  readonly declarer: Seat;
  /** A suit's number, or 4 for notrump. */
  readonly trumps: number;
  /** Declarer's tricks after each of the leader's cards, in the order of `sortCards`. */
  readonly tricks: readonly number[];
}

export const packResults = ({ declarer, trumps, tricks }: SolvedLeads): Uint8Array =>
  Uint8Array.from({ length: RESULT_BYTES }, (_, at) =>
    at === 0 ? 16 * SEATS.indexOf(declarer) + trumps : 16 * (tricks[2 * at - 2] as number) + (tricks[2 * at - 1] ?? 0),
  );

export const storedResults = (): Uint8Array =>
  existsSync(RESULTS_FILE) ? readFileSync(RESULTS_FILE) : new Uint8Array();

export function solvedLeads(): SolvedLeads[] {
  const bytes = storedResults();
  return Array.from({ length: bytes.length / RESULT_BYTES }, (_, number) => {
    const halves = [...bytes.subarray(RESULT_BYTES * number, RESULT_BYTES * (number + 1))].flatMap((byte) => [
      byte >> 4,
      byte & 15,
    ]);
    const [declarer = 0, trumps = 0, ...tricks] = halves;
    return { deal: leadDeal(number), declarer: SEATS[declarer] as Seat, trumps, tricks: tricks.slice(0, 13) };
  });
}
