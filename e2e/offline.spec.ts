import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { KING_ONSIDE, SLAM, TO_THE_FINESSE } from '../packages/coach/test/boards.ts';
import { BOARDS } from './support/boards.ts';
import { launchOptions } from './support/chromium.ts';
import { siteHost } from './support/hosts.ts';
import { playToTheResult } from './support/in-page.ts';
import type { Site } from './support/site.ts';
import { expect, Table, test } from './support/table.ts';

const tableIn = async (context: BrowserContext, site: Site) => {
  const host = await siteHost(context, site.url());
  return new Table(await context.newPage(), host);
};

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit it plays and reviews with no network, and a closed browser still has the game', async ({
  ownSite,
}, { outputDir }) => {
  const launch = () => chromium.launchPersistentContext(join(outputDir, 'profile'), launchOptions());
  let browser = await launch();
  try {
    let table = await tableIn(browser, ownSite);
    let { page } = table;
    await table.hurry();
    await table.visit('/');
    await untilKept(page);
    const { installabilityErrors } = await (await browser.newCDPSession(page)).send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    ownSite.files.stop();
    await browser.setOffline(true);

    const board = { deal: KING_ONSIDE, dealer: 'S', auction: SLAM.split(' '), play: TO_THE_FINESSE.split(' ') };
    await table.dealWith({ board });
    await table.button('Deal the cards').click();
    await expect(page.getByText('Expert robots')).toBeVisible();
    await table.card('CA').click();
    await expect(table.card('CA')).toHaveCount(0);
    await page.evaluate(playToTheResult);
    const result = await table.result().getByRole('heading').innerText();
    await page.getByRole('link', { name: 'Review' }).click();
    const finding = () => page.getByRole('button', { name: /Trick 2.*A Error/ });
    await expect(finding()).toBeVisible({ timeout: 60_000 });
    const review = page.url();

    await browser.close();
    browser = await launch();
    await browser.setOffline(true);
    table = await tableIn(browser, ownSite);
    page = table.page;
    await page.goto(`${ownSite.url()}?from=newsletter`);
    await page.getByRole('link', { name: 'Board 1' }).click();
    await expect(table.result().getByRole('heading')).toHaveText(result, { useInnerText: true });
    await page.goto(review);
    await expect(finding()).toBeVisible();
    await table.visit('/systems/sayc/auctions');
    await expect(page.getByRole('link', { name: 'Replies to 1 no trump' })).toBeVisible();
    await table.visit('/lesson/course-stayman');
    await expect(page.getByText('2♣ is Stayman')).toBeVisible();
    await table.visit('/player');
    await expect(page.getByText('plays with no network')).toBeVisible();
  } finally {
    await browser.close();
  }
});

/** Changes the page, and the service worker's note of it, as a build would. */
function publish({ folder }: Site, release: number) {
  appendFileSync(join(folder, 'index.html'), `<script>window.release = ${release}</script>`);
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const changed = worker.replace(/(url:.index\.html.,revision:.)/, `$1${release}`);
  expect(changed).not.toBe(worker);
  writeFileSync(join(folder, 'sw.js'), changed);
}

test('a new release waits for the next board, and for every tab', async ({ context, ownSite }) => {
  const releaseOf = (page: Page) => page.evaluate(() => window.release ?? 1).catch(() => 'loading');
  const fetched = (page: Page) =>
    expect
      .poll(() => page.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting?.state))
      .toBe('installed');
  const table = await tableIn(context, ownSite);
  const { page } = table;
  await table.open(BOARDS.southToPassOut);
  await untilKept(page);
  publish(ownSite, 2);
  await fetched(page);

  // Neither a reload nor another tab's home page brings it into a board.
  await page.reload();
  await expect(table.call('Pass')).toBeEnabled();
  const other = new Table(await context.newPage(), table.host);
  await other.visit('/');
  await expect(other.page.getByRole('link', { name: 'Board 1' })).toBeVisible();
  await table.makeCall('Pass');
  await table.button('See the hands').click();
  await expect(table.result()).toContainText('Par');
  expect([await releaseOf(page), await releaseOf(other.page)]).toEqual([1, 1]);

  await table.button('Next board').click();
  await expect.poll(async () => [await releaseOf(page), await releaseOf(other.page)]).toEqual([2, 2]);
  await expect(page.getByRole('heading', { name: 'Board 2' })).toBeVisible();

  await page.close();
  publish(ownSite, 3);
  await fetched(other.page);
  await other.page.reload();
  // Chromium may wait for the old service worker to fall idle, which takes half a minute.
  await expect.poll(() => releaseOf(other.page), { timeout: 50_000 }).toBe(3);
  await expect(other.page.getByRole('link', { name: 'Board 2' })).toBeVisible();
});

test('robots whose worker cannot be fetched wait for it, and do not move at random', async ({ table, page }) => {
  await page.route('**/task-worker-*.js', (route) => route.abort());
  await table.open({ ...BOARDS.southToOpen, dealer: 'E' });
  await expect(page.getByRole('alert')).toHaveText('Connection lost. Trying again…');
  expect((await table.state()).auction).toEqual([]);
  await page.unrouteAll();
  await expect(table.call('Pass')).toBeEnabled();
  await expect(page.getByRole('alert')).toBeHidden();
  expect((await table.state()).auction).toEqual(['Pass']);
});
