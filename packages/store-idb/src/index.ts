import type { Store } from '@tenace/app/store';
import { Connection, type ConnectionOptions } from './connection.ts';
import { MIGRATIONS } from './migrate.ts';
import { idbAttempts } from './stores/attempts.ts';
import { idbBoardResults } from './stores/board-results.ts';
import { idbDrafts } from './stores/drafts.ts';
import { idbGames } from './stores/games.ts';
import { idbMistakes } from './stores/mistakes.ts';
import { idbPacks } from './stores/packs.ts';
import { idbReviews } from './stores/reviews.ts';
import { idbSystems } from './stores/systems.ts';
import { idbTransfers } from './stores/transfers.ts';

export interface BrowserStore extends Store {
  close(): void;
}

const OPENING_MS = 10_000;

/** The application's store, in IndexedDB. This never fails: blocked storage refuses whatever is first asked of it. */
export function openBrowserStore(options: Partial<ConnectionOptions> = {}): BrowserStore {
  const { name = 'tenace', migrations = MIGRATIONS, openingMs = OPENING_MS } = options;
  const db = new Connection({ name, migrations, openingMs });
  let tabs: BroadcastChannel | undefined = new BroadcastChannel(`${name} games`);
  const announce = (gameId: string): void => tabs?.postMessage(gameId);
  return {
    games: idbGames(db, announce),
    results: idbBoardResults(db),
    reviews: idbReviews(db),
    mistakes: idbMistakes(db),
    drafts: idbDrafts(db),
    systems: idbSystems(db),
    attempts: idbAttempts(db),
    packs: idbPacks(db),
    transfers: idbTransfers(db, announce),
    onChangeElsewhere: (listener) => tabs?.addEventListener('message', ({ data }) => listener(String(data))),
    close() {
      tabs?.close();
      tabs = undefined;
      db.close();
    },
  };
}
