import { BOARDS } from './support/boards.ts';
import { expect, type Table, test } from './support/table.ts';

/** The page gives the server's result, beside all four hands. */
async function expectResult(table: Table, heading: RegExp) {
  const { display_message } = await table.state();
  expect(display_message).toMatch(heading);
  await expect(table.result().getByRole('heading')).toHaveText(display_message);
  await expect(table.result().getByRole('region')).toHaveCount(4);
}

test('South declares, plays both hands, and deals the next board', async ({ table, page }) => {
  await table.open(BOARDS.southToDeclare);
  await table.makeCall('Pass');
  await expect(page.getByRole('heading', { name: '3NTX by South' })).toBeVisible();
  // The lead has been made on the server, but the finished auction waits for a tap.
  await expect.poll(async () => (await table.state()).played.length).toBe(1);
  await expect(table.hand("North's")).toBeHidden();
  await table.button('Start the play').click();

  expect(await table.playOut()).toHaveLength(26);
  await expectResult(table, /^3NTX S /);
  await expect(table.hand("South's")).toContainText('♠ A Q J 5♥ A K 2♦ K 8 3♣ J 10 4');
  await table.button('Next board').click();
  await expect(page.getByRole('heading', { name: 'Board 2' })).toBeVisible();
  await expect(table.hand('Your').getByRole('button')).toHaveCount(13);
  await expect(table.call('Pass')).toBeEnabled();
});

test('North declares, and the person plays both hands', { tag: '@one-host' }, async ({ table, page }) => {
  await table.open(BOARDS.northToDeclare);
  await table.makeCall('Pass');
  await expect(page.getByText('Partner declares, so you play both hands.')).toBeVisible();
  await table.button('Start the play').click();
  await expect(table.hand("North's").getByRole('button')).toHaveCount(13);

  expect(await table.playOut(table.playQuickly)).toHaveLength(26);
  await expectResult(table, /^4♠X N /);
  await expect(table.hand("North's")).toContainText('♦ —');
});

test('South bids and defends', { tag: '@one-host' }, async ({ table }) => {
  await table.open(BOARDS.southToDefend);
  await expect(table.call('3C')).toBeDisabled();
  await table.makeCall('Pass');
  await table.button('Start the play').click();
  await expect(table.hand("East's")).toBeVisible();
  await expect(table.hand("East's").getByRole('button')).toHaveCount(0);
  await expect(table.hand("North's").or(table.hand("West's"))).toHaveCount(0);

  expect(await table.playOut(table.playQuickly)).toHaveLength(13);
  await expectResult(table, /^3♦ W /);
});

test('the board is passed out', { tag: '@one-host' }, async ({ table }) => {
  await table.open(BOARDS.southToPassOut);
  await table.makeCall('Pass');
  await table.button('See the hands').click();
  await expectResult(table, /^Passed out/);
});

test('a game is started in any seat from the home page, and resumed from it', { tag: '@one-host' }, async ({
  table,
  page,
}) => {
  await table.visit('/');
  await table.button('Options').click();
  await page.getByRole('radio', { name: 'East' }).check();
  await table.button('Deal the cards').click();
  await expect(page.locator('.felt-line')).toContainText('East');
  await expect(page.locator('[data-place="top"]')).toContainText('West');
  await expect(page.locator('[data-place="left"]')).toContainText('South');
  const address = page.url();

  await table.button('Menu').click();
  await page.getByRole('link', { name: 'Leave the table' }).click();
  await page.getByRole('link', { name: 'Board 1' }).click();
  await expect(page).toHaveURL(address);
  await expect(table.hand('Your').getByRole('button')).toHaveCount(13);
});
