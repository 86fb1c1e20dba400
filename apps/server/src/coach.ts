import type { TaskRunner } from '@tenace/runtime';
import type { Log } from '@tenace/table';
import type { Database } from './store/schema.ts';

export interface CoachOptions {
  readonly db: Database;
  /** Gives way to the tables' robots, but goes ahead of background tables. */
  readonly reviews: TaskRunner;
  readonly log: Log;
}

export class Coach {
  readonly options: CoachOptions;

  constructor(options: CoachOptions) {
    this.options = options;
  }

  stop(): void {}
}
