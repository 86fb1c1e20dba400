import { BOARDS } from './support/boards.ts';
import { expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

/** South needs the last five tricks, and has four and a two-way finesse. */
const GUESS = {
  deal: 'N:AKQ.432.5432.AJT JT9.JT98.T9.7652 432.AKQ.AKQJ.K98 8765.765.876.Q43',
  dealer: 'S',
  auction: ['7NT', 'Pass', 'Pass', 'Pass'],
  play: 'S5 SA S9 S2 SK ST S3 S6 SQ SJ S4 S7 H2 H8 HA H5 HK H6 H3 H9 HQ H7 H4 HT DA D6 D2 D9 DK D7 D3 DT'.split(' '),
};

test('a claim that needs a guess is refused, and a safe one ends the board', async ({ table, page }) => {
  await table.open(GUESS);
  await table.button('Claim').click();
  await expectNoAxeFaults(page, 'dialog');
  await table.button('Claim 5 tricks').click();
  await expect(page.getByRole('figure')).toHaveCount(2, { timeout: 15_000 });
  await expectNoAxeFaults(page, 'dialog');
  await table.button('Claim fewer').click();
  await page.getByRole('radio', { name: '4' }).check();
  await table.button('Claim 4 tricks').click();
  await expect(table.result()).toContainText('You took 12 tricks and went down 1. The play ended with a claim.');
  await expect(page.locator('.facts-tricks')).toContainText('We 12 They 1');
});

test('a defender concedes, takes it back, and has the robots finish', { tag: '@one-host' }, async ({ table }) => {
  // At this tempo the table could not show the rest card by card.
  await table.open(BOARDS.dummyAtLeft, { settings: { tempo: 600_000, trickPause: -1 } });
  await table.concede();
  await expect(table.result()).toContainText('East made the contract');
  await table.button('Undo').click();
  await table.button('Claim').click();
  await table.button('Finish it for me').click();
  await expect(table.result()).toBeVisible({ timeout: 20_000 });
  expect((await table.state()).played).toHaveLength(52);
});

test('a hint or a claim that is closed while it is being worked out holds nothing up', async ({ table, page }) => {
  await page.route(/api\/(hint|claim)|task-worker/, () => {});
  await table.stopClock();
  await table.open(BOARDS.southLastToPlay);
  await table.button('Hint').click();
  await expect(page.getByRole('dialog')).toContainText('Thinking…');
  await table.button('Close').click();
  await table.button('Claim').click();
  await table.button('Claim 13 tricks').click();
  await expect(page.getByRole('dialog')).toContainText('Checking…');
  await table.button('Close').click();
  await table.card('HA').click();
  await expect(table.card('HA')).toHaveCount(0);
});
