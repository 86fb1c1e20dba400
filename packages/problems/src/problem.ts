import type { Call, Card, Move, Seat, Vulnerability } from '@tenace/domain';
import type { Findings } from './findings.ts';
import type { Theme } from './themes.ts';

export const SKILLS = ['bidding', 'lead', 'declarer', 'defence'] as const;
export type Skill = (typeof SKILLS)[number];

/** How many problems make a day's practice. */
export const TODAYS_PROBLEMS = 10;

/** A turn of South's, or of dummy's when South declares, at IMPs. */
export interface Position {
  readonly skill: Skill;
  readonly deal: string;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly auction: readonly Call[];
  readonly play: readonly Card[];
}

/** A position in which one choice, or a few equal ones, is clearly best on what South can see. */
export interface Problem extends Position {
  /** From the position, so it stays the same when the set is mined again. */
  readonly id: string;
  /** The built-in systems in which the auction means what the answer needs. */
  readonly systems: readonly string[];
  /** The best first. */
  readonly acceptable: readonly [Move, ...Move[]];
  /** The tempting choice, which is clearly worse. */
  readonly natural: Move;
  /** On Glicko-2's scale, from which robots solve it. */
  readonly rating: number;
  readonly theme: Theme | null;
  readonly findings: Findings;
}
