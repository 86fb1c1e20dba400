import { readFileSync } from 'node:fs';
import { BOARDS } from './support/boards.ts';
import { serverHost } from './support/hosts.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, Table, test } from './support/table.ts';

async function save(table: Table) {
  await table.visit('/player');
  const [download] = await Promise.all([table.page.waitForEvent('download'), table.button('Save my games').click()]);
  return readFileSync(await download.path());
}

const open = (table: Table, buffer: Buffer) =>
  table.page.getByLabel('Open saved games').setInputFiles({ name: 'games', mimeType: '', buffer });

const news = (table: Table) => table.page.getByRole('status').last();

test('games go from the site to a server and back, and a second opening doubles nothing', async ({
  table,
  page,
  server,
  context,
}) => {
  await table.open(BOARDS.dummyAtTop);
  await table.card('H5').click();
  await expect(table.trick()).toHaveCount(3);
  const poker = { system_id: 'pack-1', version: 1, name: 'Kings', files: { 'kings.yaml': 'format: 1' } };
  await page.evaluate((text) => localStorage.setItem('tenace.packs', text), JSON.stringify([poker]));
  const fromSite = await save(table);
  await expect(page.getByText(/private link/i)).toHaveCount(0);
  await expectAccessible(page, { onSite: true });

  const club = new Table(await context.newPage(), serverHost(server.url));
  await club.visit('/player');
  await expect(club.page.getByRole('textbox', { name: 'Your private link' })).toBeVisible();
  await open(club, fromSite.subarray(0, -20));
  await expect(club.page.getByRole('alert')).toContainText(/damaged|cut short/);
  expect((await club.ask('listGames')).games).toEqual([]);
  await open(club, fromSite);
  await expect(news(club)).toHaveText('Added 1 game. Added 1 poker pack.');
  await open(club, fromSite);
  await expect(news(club)).toHaveText('Everything in that file is here already.');
  await club.page.getByRole('link', { name: 'Home' }).click();
  await club.page.getByRole('link', { name: 'Board 1' }).click();
  await club.card('HA').click();
  expect(await club.page.evaluate(() => localStorage.getItem('tenace.settings'))).toContain('"tempo":0');
  await expect(club.page.locator('.facts')).toContainText('We 1');

  await open(table, await save(club));
  await expect(news(table)).toHaveText('Brought 1 game up to date.');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Board 1' }).click();
  await expect(page.locator('.facts')).toContainText('We 1');
});

test('the site asks to keep its games, and warns for as long as they may be cleared', async ({ page, site }) => {
  const warning = page.getByText('This browser may clear your games');
  await page.addInitScript(() => {
    let isKept = false;
    navigator.storage.persisted = async () => isKept;
    navigator.storage.persist = async () => {
      isKept = true;
      return true;
    };
  });
  await page.goto(site.url());
  await expect(warning).toBeVisible();
  await expectAccessible(page, { onSite: true });
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await expect(page.getByRole('heading', { name: 'Board 1' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Board 1' })).toBeVisible();
  await expect(warning).toBeHidden();

  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await page.reload();
  await page.getByRole('link', { name: 'How to keep them' }).click();
  await expect(page.getByText(/for seven days.*Add to Home Screen/)).toBeVisible();
});
