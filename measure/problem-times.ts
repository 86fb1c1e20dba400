// In Chromium, on each host: from the tap to a problem on the screen, and from the answer to its verdict.
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { TODAYS_PROBLEMS } from '@tenace/problems';
import { launchOptions } from '../e2e/support/chromium.ts';
import { type Host, serverHost, siteHost } from '../e2e/support/hosts.ts';
import { Server } from '../e2e/support/server.ts';
import { Site } from '../e2e/support/site.ts';
import { fileOfAnswers } from './blocks/training.ts';
import { percentile } from './percentiles.ts';

const { values: options } = parseArgs({ options: { days: { type: 'string', default: '365' } } });

/** As a quick reader would take over the words. */
const READING_MS = 3000;

const ASKED = '.table:has([data-card]:enabled, [data-call]:enabled):not(:has(.problem-next)) [data-kind="question"]';
const JUDGED = '.lesson-words :is([data-kind="right"], [data-kind="wrong"])';

/** To the first frame that has `awaited`. */
const timeTap = (page: Page, target: string, awaited: string): Promise<number> =>
  page
    .locator(target)
    .first()
    .evaluate(async (element: HTMLElement, selector) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      return performance.now() - start;
    }, awaited);

async function measure(name: string, page: Page, host: Host): Promise<void> {
  await page.goto(host.addressOf('/player'));
  const buffer = Buffer.from(await fileOfAnswers(Number(options.days)));
  await page.locator('input[type="file"]').setInputFiles({ name: 'games.tenace', mimeType: '', buffer });
  await page.getByText(/answers to problems|here already/).waitFor({ timeout: 120_000 });
  await page.goto(host.addressOf('/'));
  await page.reload();
  const [opened, judged]: [number[], number[]] = [[], []];
  for (let count = 0; count < TODAYS_PROBLEMS; count++) {
    await page.waitForTimeout(READING_MS);
    opened.push(await timeTap(page, count === 0 ? '.todays-ten' : '.problem-next', ASKED));
    await page.waitForTimeout(READING_MS);
    const pass = page.locator('.desk > .bidding-box [data-call="Pass"]');
    const isCall = (await pass.count()) > 0;
    if (isCall) await pass.click();
    judged.push(
      await timeTap(page, isCall ? '.desk > .bidding-box [data-call="Pass"]' : '[data-card]:enabled', JUDGED),
    );
  }
  const spread = (times: number[]): string =>
    `${percentile(times, 0.5).toFixed(0)} ms at the median, ${Math.max(...times).toFixed(0)} ms at most`;
  console.log(`${name}: the first opens in ${opened[0]?.toFixed(0)} ms, and the others in ${spread(opened.slice(1))}.`);
  console.log(`${name}: a verdict comes in ${spread(judged)}.`);
}

const [server, site, browser] = [new Server(), new Site(), await chromium.launch(launchOptions())];
try {
  await Promise.all([server.start(), site.files.start()]);
  const viewport = { width: 1024, height: 768 };
  await measure('Server', await browser.newPage({ viewport }), serverHost(server.url));
  const context = await browser.newContext({ viewport });
  const host = await siteHost(context, site.url());
  await measure('Static site', await context.newPage(), host);
  console.log(`With ${options.days} days of answers stored. Load average: ${loadavg()[0]?.toFixed(1)}.`);
} finally {
  await browser.close();
  await server.remove();
  site.remove();
}
