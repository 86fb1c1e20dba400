import type { CallName, CheckedInputOf, Operations, OutputOf } from '@tenace/api';
import type { Random } from '@tenace/domain';
import type { Tables } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import type { PupilErrors } from './classes/pupil-errors.ts';
import type { Reviews } from './coach/reviews.ts';
import type { Caller } from './ports/caller.ts';
import type { Store } from './ports/store.ts';
import type { BackgroundAnalysis } from './results/background-analysis.ts';
import type { Fields } from './results/fields.ts';
import type { SolvedDeals } from './results/solved-deals.ts';

/** What the operations work with. */
export interface Services {
  readonly store: Store;
  readonly tables: Tables;
  /** For work that someone is waiting on. */
  readonly threads: TaskRunner;
  readonly background: BackgroundAnalysis;
  readonly fields: Fields;
  readonly solved: SolvedDeals;
  readonly reviews: Reviews;
  readonly pupilErrors: PupilErrors;
  /** Deals the boards of games that have no seed. */
  readonly random: Random;
}

export interface Context extends Services {
  readonly caller: Caller;
}

/** The operations that every host has. */
export type AppOperation = {
  [Name in CallName]: Operations[Name] extends { serverOnly: true } ? never : Name;
}[CallName];

export type Handler<Name extends AppOperation> = (
  context: Context,
  input: CheckedInputOf<Name>,
) => Promise<OutputOf<Name>>;
