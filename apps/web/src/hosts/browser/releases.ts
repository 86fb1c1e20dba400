// The service worker keeps the site's files, and fetches a new release beside them. That release then waits until a
// board is about to be dealt, or the home page is opened, and no tab of the site is in the middle of anything.

/** Each tab holds a share of this lock for as long as a reload would disturb it. */
const IN_USE = `tenace in use at ${new URL('.', location.href)}`;
/** A tab that has just been reloaded or closed may hold its share for a moment longer. */
const LET_GO_MS = 1000;
/** After this the page goes on, even if the new service worker has not yet taken over. */
const TAKE_OVER_MS = 5000;

/** A page that came over plain HTTP has no service worker, and gets its release with each load. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

let isNextNewer = Boolean(workers?.controller);
let allowances = 0;
let share: { readonly held: Promise<unknown>; readonly giveUp: () => void } | undefined;
let givenUp: Promise<unknown> = Promise.resolve();
let registration: ServiceWorkerRegistration | undefined;

function holdOrGiveUp(): void {
  if (allowances > 0 && share) {
    share.giveUp();
    [givenUp, share] = [share.held, undefined];
  } else if (allowances === 0 && !share && workers) {
    let giveUp = (): void => undefined;
    const wanted = new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    share = { held: navigator.locks.request(IN_USE, { mode: 'shared' }, () => wanted).catch(() => undefined), giveUp };
  }
}

/** Where storage is blocked, all of these fail, and the page says so in its own words. */
const found: Promise<unknown> | undefined = workers?.getRegistration().then(
  (known) => {
    registration ??= known;
  },
  () => undefined,
);

export function watchReleases(): void {
  holdOrGiveUp();
  workers?.addEventListener('controllerchange', () => {
    // The old release's files are gone. The first service worker, though, serves the release that is running.
    if (isNextNewer) location.reload();
    isNextNewer = true;
  });
}

/** Fetches every file of the site, for playing with no network. */
export async function keepSiteOffline(): Promise<void> {
  registration = (await workers?.register('sw.js').catch(() => undefined)) ?? registration;
}

export const isReleaseWaiting = (): boolean => Boolean(registration?.active && registration.waiting);

export function allowNewRelease(): () => void {
  allowances++;
  holdOrGiveUp();
  registration?.update().catch(() => undefined);
  return () => {
    allowances--;
    holdOrGiveUp();
  };
}

export async function betweenBoards(deal: () => Promise<unknown>): Promise<unknown> {
  await found;
  const waiting = registration?.active && registration.waiting;
  if (!waiting || allowances === 0) return deal();
  await givenUp;
  let isAlone = false;
  const takeOver = async (): Promise<unknown> => {
    isAlone = true;
    if (allowances === 0) return deal();
    // The board is first seen in the new release.
    document.body.hidden = true;
    try {
      // A board that could not be dealt has a refusal to show.
      if ((await deal()) === null) return null;
      isNextNewer = true;
      waiting.postMessage({ type: 'SKIP_WAITING' });
      return await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS));
    } finally {
      document.body.hidden = false;
    }
  };
  return navigator.locks.request(IN_USE, { signal: AbortSignal.timeout(LET_GO_MS) }, takeOver).catch((error) => {
    if (isAlone) throw error;
    return deal();
  });
}
