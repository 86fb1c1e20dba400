import type { Store } from '@tenace/app/store';
import type { Database } from '../database/schema.ts';
import { sqlAttempts } from './attempts.ts';
import { sqlBoardResults } from './board-results.ts';
import { sqlClasses } from './classes.ts';
import { sqlDailySets } from './daily.ts';
import { sqlDrafts } from './drafts.ts';
import { sqlGames } from './games.ts';
import { sqlMistakes } from './mistakes.ts';
import { sqlPacks } from './packs.ts';
import { sqlReviews } from './reviews.ts';
import { sqlSharedLessons } from './shared-lessons.ts';
import { sqlSystems } from './systems.ts';
import { sqlTransfers } from './transfers.ts';

/** The application's store, on SQLite or PostgreSQL. `server` names this server, in each game that it changes. */
export const sqlStore = (db: Database, server: string = ''): Store => ({
  games: sqlGames(db, server),
  results: sqlBoardResults(db),
  reviews: sqlReviews(db),
  mistakes: sqlMistakes(db),
  drafts: sqlDrafts(db),
  systems: sqlSystems(db),
  attempts: sqlAttempts(db),
  packs: sqlPacks(db),
  lessons: sqlSharedLessons(db),
  classes: sqlClasses(db),
  transfers: sqlTransfers(db, server),
  daily: sqlDailySets(db),
});
