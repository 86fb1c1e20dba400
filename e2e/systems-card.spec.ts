import type { Page } from '@playwright/test';
import { expectAccessible } from './support/screen.ts';
import { expect, type Table, test } from './support/table.ts';

/** North deals, with a balanced 13 and no five-card suit. */
const NORTH_HAS_13 = { deal: 'N:KQ4.A98.K973.J52 T98.765.T82.T986 AJ7.KT32.QJ4.743 6532.QJ4.A65.AKQ', dealer: 'N' };

/** Spades are agreed and South is to call. North holds one key card, and the opponents have nothing to say. */
const SLAM = {
  deal: 'N:KT84.Q73.KQ62.95 92.JT84.T95.KT73 AQJ753.AK2.A83.A 6.965.J74.QJ8642',
  dealer: 'S',
  auction: ['1S', 'Pass', '3S', 'Pass'],
};

const status = (page: Page) => page.locator('.card-done').getByRole('status');

/** The page is loaded afresh, and a server is killed and started again. */
async function restart(table: Table, server, hostKind: string) {
  if (hostKind === 'server') {
    await server.kill();
    await server.start();
  }
  await table.visit('/');
}

async function deal(table: Table, board: object) {
  await table.dealWith({ board, strategy: 'baseline' });
  await table.button('Deal the cards').click();
}

test('a player picks Acol, and after a restart partner opens and explains a weak notrump', async ({
  table,
  page,
  server,
  hostKind,
}) => {
  await table.hurry();
  await table.visit('/');
  await table.button('Options').click();
  await page.getByLabel('Your side bids').selectOption('Acol');
  await page.getByLabel('The opponents bid').selectOption('2/1');
  await restart(table, server, hostKind);

  await deal(table, NORTH_HAS_13);
  await table.button('North: 1 no trump').click();
  await expect(table.meaning()).toContainText('12–14 HCP, balanced');
  expect((await table.state()).systems).toEqual({ NS: 'Acol', EW: '2/1' });
});

test('a player ticks key cards, and after a restart bids a slam through them', { tag: '@one-host' }, async ({
  table,
  page,
  server,
  hostKind,
}) => {
  await table.hurry();
  await table.visit('/');
  await table.button('Options').click();
  await page.getByRole('link', { name: 'Choose your conventions' }).click();
  // The taps come faster than the saves, and the first of them makes the card.
  await page.getByRole('radio', { name: 'Key-card Blackwood, 1430' }).check();
  await page.getByRole('checkbox', { name: 'Stayman', exact: true }).uncheck();
  await page.getByRole('checkbox', { name: 'Smolen' }).check();
  await page.getByRole('radio', { name: 'Lavinthal' }).check();
  await expect(status(page)).toHaveText('Saved as “My SAYC”.', { timeout: 60_000 });
  await expect(page.getByRole('checkbox', { name: 'Stayman', exact: true })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Blackwood', exact: true })).not.toBeChecked();
  await expectAccessible(page);
  expect((await table.ask('listSystems')).systems).toHaveLength(1);
  await restart(table, server, hostKind);

  await deal(table, SLAM);
  await table.call('4NT').click();
  await expect(table.meaning()).toContainText(/key.card/i);
  await table.call('4NT').click();
  await table.button('North: 5 clubs, alerted').click();
  await expect(table.meaning()).toContainText(/one.* key card/i);
  await table.makeCall('6S');
  await expect.poll(async () => (await table.state()).contract).toBe('6S');
});

test('a change to the opponents’ card leaves the player’s own as it was', async ({ table, page }) => {
  await table.visit('/card');
  await page.getByRole('radio', { name: 'Acol', exact: true }).check();
  await page.getByRole('radio', { name: '14–16' }).check();
  await expect(status(page)).toHaveText('Saved as “My Acol”.');
  await page.getByRole('link', { name: 'The opponents’ card' }).click();
  await page.getByRole('radio', { name: 'My Acol' }).check();
  await page.getByRole('radio', { name: 'DONT' }).check();
  await expect(status(page)).toHaveText('Saved as “Their Acol”.');

  await page.getByRole('link', { name: 'Your card' }).click();
  await page.getByRole('link', { name: 'Print this card' }).click();
  const card = page.locator('.convention-card');
  await expect(card).toContainText('Points for 1NT: 14–16');
  await expect(card).toContainText('Landy: Over their 1NT');
  await expect(card).not.toContainText('DONT');
});
