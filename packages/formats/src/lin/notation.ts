import type { OccasionField, Seat, Vulnerability } from '@tenace/domain';

/** The order of hands and names, and of the dealer's number from 1. */
export const LIN_SEATS: readonly Seat[] = ['S', 'W', 'N', 'E'];

export const VULNERABILITY_LETTERS: Readonly<Record<Vulnerability, string>> = { None: 'o', NS: 'n', EW: 'e', All: 'b' };

export const SCORING_LETTERS: ReadonlyMap<string, string> = new Map([
  ['IMP', 'I'],
  ['MP', 'P'],
  ['BAM', 'B'],
]);

/** The fields of a `vg` header. The two gaps are the first and the last board. */
export const MATCH_FIELDS: readonly (OccasionField | null)[] = [
  'event',
  'stage',
  'scoring',
  null,
  null,
  'home_team',
  'home_carry_over',
  'visit_team',
  'visit_carry_over',
];

/** Tenace's own tag, which holds as JSON what LIN has no place for. Other programs skip it. */
export const EXTRAS_TAG = 'tx';

export interface Pair {
  /** In lower case. */
  readonly tag: string;
  readonly value: string;
  readonly line: number;
}
