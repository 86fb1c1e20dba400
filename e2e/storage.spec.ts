import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@tenace/domain';
import { spokenCard } from '../apps/web/src/bridge/words.ts';
import { BOARDS } from './support/boards.ts';
import { playToTheResult, reportMovesShown } from './support/in-page.ts';
import { expect, Table, test } from './support/table.ts';

const KILLS = Number(process.env.KILLS ?? 5);
const LONGEST_LIFE_MS = 600;

test('a tab that is killed at random moments loses no move that it showed', async ({ context, host }) => {
  test.setTimeout(KILLS * 30_000);
  const random = seededRandom(Number(process.env.TEST_SEED ?? 1));
  let shown = new Set<string>();
  let onMove = () => {};
  await context.exposeFunction('report', (move: string) => {
    shown.add(move);
    onMove();
  });
  await context.addInitScript(reportMovesShown);

  let state = null;
  for (let kills = 0; ; kills++) {
    const table = new Table(await context.newPage(), host);
    const { page } = table;
    await table.hurry();
    // Asked from the home page, where no robot wakes to make a lost move again.
    await table.visit('/');
    if (state) {
      state = await table.ask('getState', { game_id: state.game_id });
      const stored = [
        ...state.auction.map((call, index) => `call ${index} ${call}`),
        ...state.played.map((card) => `card ${spokenCard(card)}`),
      ];
      expect(shown.size).toBeGreaterThan(0);
      expect(stored).toEqual(expect.arrayContaining([...shown]));
    }
    if (kills === KILLS) break;
    if (!state || state.phase === 'finished') {
      state = await table.ask('startGame', { strategy: 'baseline', seed: kills + 1 });
      shown = new Set();
    }

    const session = await context.newCDPSession(page);
    const moved = new Promise<void>((resolve) => {
      const before = shown.size;
      onMove = () => shown.size > before + 1 && resolve();
    });
    await page.goto(host.addressOf(`/games/${state.game_id}`));
    await Promise.race([moved, page.evaluate(playToTheResult).catch(() => {})]);
    await page.waitForTimeout(random() * LONGEST_LIFE_MS);
    // The tab's process dies, with its workers, and runs no more code.
    session.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    await page.close();
  }
});

test("two tabs see each other's moves, and neither lose nor double one", async ({ table, page, context, host }) => {
  await table.open(BOARDS.dummyAtTop);
  const other = new Table(await context.newPage(), host);
  await other.page.goto(page.url());
  await expect(other.card('H5')).toBeEnabled();
  await table.card('H5').click();
  await expect(other.trick()).toHaveCount(3);
  await expect(table.trick()).toHaveCount(3);

  // Both answer the same position, with different cards.
  const { game_id, version } = await table.state();
  const replies = await Promise.all([
    table.ask('playCard', { game_id, version, position: 'S', card: 'HA' }),
    other.ask('playCard', { game_id, version, position: 'S', card: 'HQ' }),
  ]);
  const [made, ...doubled] = replies.filter(Boolean);
  expect(doubled).toEqual([]);

  await Promise.all([page.evaluate(playToTheResult), other.page.evaluate(playToTheResult)]);
  const state = await other.state();
  expect(state.played.slice(0, 4)).toEqual(made.played);
  expect(new Set(state.played).size).toBe(52);
  expect(state.version - version).toBe(49);
  for (const each of [table, other]) await expect(each.result().getByRole('heading')).toHaveText(state.display_message);
});

test('full storage refuses the move in a sentence, and play goes on once there is room', async ({ table, page }) => {
  await table.open(BOARDS.dummyAtTop);
  const worker = (await Promise.all(page.workers().map(async (each) => [await each.evaluate(() => self.name), each])))
    .find(([name]) => name === 'application')
    ?.at(1);
  // Chromium lets a small write past any quota that a test can set, so the error is raised in its place.
  await worker.evaluate(() => {
    for (const method of ['put', 'add']) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...given) {
        if (self.isFull) throw new DOMException('', 'QuotaExceededError');
        return write.apply(this, given);
      };
    }
    self.isFull = true;
  });
  await table.card('H5').click();
  await expect(page.getByRole('alert')).toContainText(/full|no room/);
  await expect(table.trick()).toHaveCount(1);
  expect((await table.state()).played).toHaveLength(1);

  await worker.evaluate(() => Object.assign(self, { isFull: false }).name);
  await table.card('H5').click();
  await expect(table.trick()).toHaveCount(3);
});

test('blocked storage refuses a new game in a sentence', async ({ ownSite, page }) => {
  const assets = join(ownSite.folder, 'assets');
  const worker = join(assets, readdirSync(assets).find((name) => name.startsWith('app-worker-')) ?? '');
  appendFileSync(worker, "\n;IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };");
  await page.goto(ownSite.url());
  const deal = page.getByRole('button', { name: 'Deal the cards' });
  await deal.click();
  await expect(page.locator('.home-panel').first().getByRole('alert')).toContainText('not letting Tenace keep');
  await expect(deal).toBeEnabled();
});
