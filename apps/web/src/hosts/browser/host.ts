import { askToKeepGames } from '../../storage/persistence.ts';
import type { Host } from '../host.ts';
import { useHashAddress } from './hash-address.ts';
import { allowNewRelease, betweenBoards, isReleaseWaiting, keepSiteOffline, watchReleases } from './releases.ts';
import { call, started, watch } from './worker-client.ts';

watchReleases();
// The rest of the site is fetched only once the application has come, so that a first board does not wait for it.
started().then(keepSiteOffline, keepSiteOffline);

export const HOST: Host = {
  kind: 'browser',
  client: {
    watch,
    async call(name, input, options) {
      const output = await call(name, input, options);
      // Firefox puts the question to the player, so it waits until there is something to keep.
      if (['startGame', 'startLesson', 'startProblem', 'saveSystem', 'saveDraft', 'openGames'].includes(name))
        askToKeepGames();
      return output;
    },
  },
  useAddress: useHashAddress,
  linkTo: (path) => `${location.origin}${location.pathname}#${path}`,
  allowNewRelease,
  isReleaseWaiting,
  betweenBoards,
};
