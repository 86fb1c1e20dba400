// The static site on a slow tablet: a first visit, then boards against Experts, each with its review.
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../e2e/support/chromium.ts';
import { siteHost } from '../e2e/support/hosts.ts';
import { playToTheResult } from '../e2e/support/in-page.ts';
import { Site } from '../e2e/support/site.ts';
import { percentile, reportWaits } from './percentiles.ts';
import { megabytesOf, renderersOf, slowDown } from './site/renderers.ts';
import { SlowLink } from './site/slow-link.ts';

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '20' },
    visits: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
    slower: { type: 'string', default: '4' },
    // DevTools slows only the page's own thread.
    'slow-workers': { type: 'boolean', default: false },
  },
});

const SLOWER = Number(options.slower);

interface Observed {
  /** Each from the card before, or from the end of the auction, to the card on the screen. */
  readonly waits: number[];
  /** Only those of 50 ms or more are reported. */
  readonly tasks: number[];
  /** When the first hand was drawn, and when its player could first call. */
  handAt?: number;
  turnAt?: number;
}

/** Runs in the page. It names no function, since the compiler would wrap one in a helper that the page lacks. */
function observe(): void {
  localStorage.setItem('tenace.settings', '{"tempo":0,"trickPause":0}');
  const observed: Observed = { waits: [], tasks: [] };
  Object.assign(globalThis, { observed });
  new PerformanceObserver((list) => observed.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  let last: { readonly element: Element; readonly at: number } | undefined;
  new MutationObserver(() => {
    // The visitor taps as soon as there is a button.
    const deal = document.querySelector<HTMLElement>('.home-panel .button-primary:enabled');
    if (observed.handAt === undefined) deal?.click();
    if (document.querySelector('[data-card]')) {
      // After the frame that draws it.
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(observed, { handAt: observed.handAt ?? performance.now() })),
      );
    }
    if (document.querySelector('[data-call]:enabled')) observed.turnAt ??= performance.now();
    const element = document.querySelector('.auction-end, .felt .trick li:last-child');
    if (!element || element === last?.element) return;
    if (last && element.tagName === 'LI') observed.waits.push(performance.now() - last.at);
    last = { element, at: performance.now() };
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

const observedIn = (page: Page): Promise<Observed> => page.evaluate('observed');

const link = new SlowLink();
const site = new Site(link.send);

/** A new browser arrives and is dealt a hand, and then does `work`. */
async function visit(work: (page: Page, renderers: readonly number[]) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const ended = new AbortController();
  let slowing: Promise<void> | undefined;
  try {
    const context = await browser.newContext({ viewport: { width: 1024, height: 768 } });
    context.setDefaultTimeout(600_000);
    await siteHost(context, site.url());
    await context.addInitScript(observe);
    await context.addInitScript(`dealWith = { seed: ${Number(options.seed)} }`);
    const page = await context.newPage();
    // A file that the page does not use, so that the site has its process before that is slowed.
    await page.goto(`${site.url()}icon-512.png`);
    const renderers = await renderersOf(browser);
    if (options['slow-workers']) slowing = slowDown(renderers, SLOWER, ended.signal);
    else await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
    link.bytes = 0;
    await page.goto(site.url(), { waitUntil: 'commit' });
    await page.waitForFunction('observed.handAt', null, { polling: 20 });
    await work(page, renderers);
  } finally {
    ended.abort();
    await slowing;
    await browser.close();
  }
}

async function firstVisits(count: number): Promise<void> {
  const visits: { hand: number; turn: number; until: number; all: number }[] = [];
  while (visits.length < count) {
    await visit(async (page) => {
      const until = link.bytes / 1000;
      await page.waitForFunction('observed.turnAt && navigator.serviceWorker.controller', null, { polling: 200 });
      const { handAt = 0, turnAt = 0 } = await observedIn(page);
      visits.push({ hand: handAt, turn: turnAt, until, all: link.bytes / 1000 });
    });
  }
  for (const [name, figure, unit] of [
    ['First visit, to a dealt hand', 'hand', 'ms'],
    ["First visit, to the player's first call", 'turn', 'ms'],
    ['Download until the hand', 'until', 'kB'],
    ['Download until it plays with no network', 'all', 'kB'],
  ] as const) {
    const values = visits.map((each) => each[figure]);
    console.log(
      `${name}: median ${percentile(values, 0.5).toFixed(0)} ${unit}, most ${percentile(values, 1).toFixed(0)} ${unit}`,
    );
  }
}

async function playBoards(page: Page, renderers: readonly number[]): Promise<void> {
  const [tasks, reviews, memory]: [number[], number[], number[]] = [[], [], []];
  for (let board = 1; board <= Number(options.boards); board++) {
    if (board > 1) {
      await page.goBack();
      await page.locator('.result .button-primary').click();
      await page.locator('.felt').waitFor();
    }
    await page.evaluate('observed.tasks.length = 0');
    await page.evaluate(playToTheResult);
    await page.locator('.result-analysis table').waitFor();
    const own = (await observedIn(page)).tasks;
    tasks.push(...own);
    const asked = performance.now();
    await page.locator('.result a[href$="review"]').click();
    await page.locator('.review-list[aria-busy="false"]').waitFor();
    reviews.push(performance.now() - asked);
    memory.push(megabytesOf(renderers, 'RssAnon'));
    console.error(`Board ${board}: ${memory.at(-1)} MB, longest task ${Math.max(0, ...own)} ms`);
  }
  reportWaits('Wait for a card', (await observedIn(page)).waits);
  if (tasks.length > 0) reportWaits("Tasks of 50 ms or more on the page's thread during boards", tasks);
  else console.log("No task on the page's thread during a board reached 50 ms");
  reportWaits('A whole review', reviews);
  console.log(`Memory as the last review ends: ${memory.at(-1)} MB; the most was ${percentile(memory, 1)} MB`);
  console.log(`With Chromium's own code: ${megabytesOf(renderers, 'VmRSS')} MB`);
}

try {
  await site.files.start();
  if (Number(options.visits) > 0) await firstVisits(Number(options.visits));
  if (Number(options.boards) > 0) await visit(playBoards);
  console.log(
    `Load average over 1, 5 and 15 minutes: ${loadavg()
      .map((load) => load.toFixed(1))
      .join(', ')}`,
  );
} finally {
  site.remove();
}
