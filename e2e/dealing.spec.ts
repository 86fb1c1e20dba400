import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { highCardPoints, holdingOf, parseDeal } from '@tenace/domain';
import { expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const chooser = (page: Page) => (name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function savedForMachine(page: Page) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save for a dealing machine' }).click();
  const pbn = readFileSync(await (await saving).path(), 'utf8');
  const tags = (name: string) => [...pbn.matchAll(new RegExp(`^\\[${name} "(.*)"`, 'gm'))].map(([, text = '']) => text);
  return { tags, deals: tags('Deal').map((text) => parseDeal(text)) };
}

test('boards are dealt to order, saved, printed and played', async ({ page, table }) => {
  const choose = chooser(page);
  await table.visit('/deal');
  await choose("South's points, at least", '15');
  await choose("South's points, at most", '17');
  await choose("South's shape", 'Balanced');
  await choose('A convention that comes up', 'Stayman');
  await choose('How many boards', '1000');
  await table.button('Deal 1000 boards').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await table.button('Stop').click();

  await choose('How many boards', '3');
  await page.getByLabel('Another condition').fill('north.hcp 30+');
  await table.button('Deal 3 boards').click();
  await expect(page.getByRole('alert')).toHaveText('No deal can meet the condition.');
  await expectNoAxeFaults(page);
  await page.getByLabel('Another condition').fill('north.spades = 4');
  await table.button('Deal 3 boards').click();
  await expect(page.getByRole('heading', { name: '3 boards' })).toBeVisible();
  await page.reload();

  const { deals } = await savedForMachine(page);
  expect(deals.map(({ N }) => holdingOf(N, 'S').length)).toEqual([4, 4, 4]);
  for (const { S } of deals) expect([15, 16, 17]).toContain(highCardPoints(S));

  await table.button('Print hand records').click();
  await expect(page.getByText('3 boards on 1 page')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('main')).toBeHidden();
  await expect(page.getByRole('article').last()).toContainText(/Board 3Dealer SouthE–W vul.*Par [+−0]/);
  const [north, east, south, west] = await page
    .getByRole('article')
    .last()
    .locator('.record-hand')
    .evaluateAll((hands) => hands.map((hand) => hand.getBoundingClientRect().toJSON()));
  expect([north.bottom <= west.top + 1, west.right < east.left, east.bottom <= south.top + 1]).not.toContain(false);
  await page.emulateMedia({ media: 'screen' });
  await table.button('Close').click();

  await page.getByRole('listitem', { name: 'Board 2' }).getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { level: 1, name: /^Board 2/ })).toBeVisible();
  expect((await table.state()).hands.S?.toSorted()).toEqual(deals[1]?.S.toSorted());
});

test("a lesson's boards are dealt to order, saved and printed", async ({ page, table }) => {
  const choose = chooser(page);
  await table.visit('/teach');
  await table.button('New lesson').click();
  await table.button('Deal at random').click();
  await table.button('Deal to order').click();
  await expect(table.button('Clear')).toBeInViewport({ ratio: 1 });
  await choose("South's points, at least", '15');
  await choose("South's shape", 'Balanced');
  await choose('A convention that comes up', 'Stayman');
  await choose('How many boards', '2');
  await table.button('Deal 2 boards').click();
  await expect(page.getByRole('link', { name: 'Edit board 3' })).toBeVisible({ timeout: 60_000 });
  const { tags, deals } = await savedForMachine(page);
  expect([tags('Board'), tags('Dealer')]).toEqual([
    ['1', '2', '3'],
    ['N', 'E', 'S'],
  ]);
  for (const { S } of deals.slice(1)) expect(highCardPoints(S)).toBeGreaterThanOrEqual(15);
  await table.button('Print hand records').click();
  await expect(page.getByText('3 boards on 1 page')).toBeVisible();
});

test('a deal that a file has at two tables is saved and printed once @one-host', async ({ page, table }) => {
  const deal = 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765';
  const played = (bid: string) => `[Board "9"]\n[Dealer "N"]\n[Deal "${deal}"]\n[Auction "N"]\n${bid} AP\n\n`;
  await table.visit('/deals');
  const file = { name: 'match.pbn', mimeType: 'text/plain', buffer: Buffer.from(played('1S') + played('2S')) };
  await page.locator('input[type=file]').setInputFiles(file);
  const { tags } = await savedForMachine(page);
  expect([tags('Board'), tags('Deal'), tags('Auction')]).toEqual([['9'], [deal], []]);
  await table.button('Print hand records').click();
  await expect(page.getByText('1 board on 1 page')).toBeVisible();
});
