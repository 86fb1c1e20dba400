import type { BoardRecord } from './record.ts';
import { impsFor } from './scoring.ts';
import type { Seat, Side } from './seats.ts';

/** The modes in which a score is compared with those of other tables. */
export type DuplicateMode = 'imps' | 'matchpoints';

/** How many tables of robots play a board that comes with no results. */
export const ROBOT_TABLES: Readonly<Record<DuplicateMode, number>> = { imps: 1, matchpoints: 7 };

/** What happened to a board at one table. A file may give no more than the score. */
export interface TableRecord extends Pick<BoardRecord, 'auction' | 'contract' | 'declarer' | 'play' | 'tricks'> {
  readonly score_ns: number;
  readonly names: Readonly<Partial<Record<Seat, string>>>;
}

/** IMPs, or matchpoints out of `top`. */
export interface Comparison {
  readonly points: number;
  /** 0 at IMPs, which have no top. */
  readonly top: number;
}

/** A score for North-South, as `side` sees it. */
export const scoreFor = (side: Side, scoreNS: number): number => (side === 'NS' ? scoreNS : 0 - scoreNS);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * How `side` did against those who held the same cards. Law 78A: two matchpoints for each score beaten, and one for
 * each tie. IMPs against several tables are averaged, so that a board weighs the same however often it was played.
 */
export function compare(mode: DuplicateMode, side: Side, scoreNS: number, othersNS: readonly number[]): Comparison {
  const margins = othersNS.map((other) => scoreFor(side, scoreNS - other));
  if (mode === 'imps') return { points: sum(margins.map(impsFor)) / Math.max(1, margins.length), top: 0 };
  return { points: sum(margins.map((margin) => Math.sign(margin) + 1)), top: 2 * margins.length };
}

export const totalOf = (boards: readonly Comparison[]): Comparison => ({
  points: sum(boards.map(({ points }) => points)),
  top: sum(boards.map(({ top }) => top)),
});
