import type { Board } from './board.ts';
import type { BoardRecord } from './record.ts';
import type { Seat } from './seats.ts';

/** The ways that records are written down. */
export const FORMATS = ['pbn', 'lin', 'link', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export const ROOMS = ['open', 'closed'] as const;
export type Room = (typeof ROOMS)[number];

/** Where and how a board was played. In a match, the home team sits North-South in the open room. */
export const OCCASION_FIELDS = [
  'event',
  'site',
  'date',
  'stage',
  'round',
  'section',
  'table',
  'scoring',
  'home_team',
  'visit_team',
  'home_carry_over',
  'visit_carry_over',
] as const;
export type OccasionField = (typeof OCCASION_FIELDS)[number];

/** A call that was alerted, explained or both. */
export interface CallNote {
  /** The call's place in the auction, from 0. */
  readonly index: number;
  readonly alert: boolean;
  readonly text: string;
  /** From a system's meaning. No file holds them. */
  readonly promise?: string | undefined;
  readonly reasons?: readonly string[] | undefined;
}

export interface BoardComment {
  /** How many calls and cards come before it. */
  readonly after: number;
  readonly text: string;
}

/** What a record says beyond the cards. What is unknown is left out. */
export interface Annotations extends Readonly<Partial<Record<OccasionField, string>>> {
  readonly room?: Room;
  readonly names?: Readonly<Partial<Record<Seat, string>>>;
  readonly alerts?: readonly CallNote[];
  readonly comments?: readonly BoardComment[];
}

export type AnnotatedRecord = BoardRecord & Annotations;

export interface AnnotatedBoard extends Board {
  readonly notes?: Annotations;
}
