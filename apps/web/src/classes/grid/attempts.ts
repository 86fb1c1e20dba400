import type { Grid, PupilAttempt } from '@tenace/api';

export type Pupil = Grid['pupils'][number];

export type NamedAttempt = PupilAttempt & Omit<Pupil, 'attempts'>;

/** Of every pupil who has come to the board. */
export const attemptsAt = ({ pupils }: Grid, board: number): NamedAttempt[] =>
  pupils.flatMap(({ attempts, ...pupil }) =>
    attempts.filter((each) => each.board === board).map((attempt) => ({ ...attempt, ...pupil })),
  );

export const byName = (pupils: readonly Pupil[]): Pupil[] =>
  pupils.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

export const attemptPath = (gridPath: string, { pupil, board }: Pick<NamedAttempt, 'pupil' | 'board'>): string =>
  `${gridPath}/${pupil}/${board}`;
