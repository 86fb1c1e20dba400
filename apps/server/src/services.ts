import type { Application } from '@tenace/app';
import type { Database, PlayerStore } from '@tenace/store-sql';

/** What the routes work with. */
export interface Services {
  readonly application: Application;
  readonly db: Database;
  readonly players: PlayerStore;
  /** Whether a query has met damage in the database. */
  readonly isDamaged: () => boolean;
}
