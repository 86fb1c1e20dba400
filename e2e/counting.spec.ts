import { BOARDS } from './support/boards.ts';
import { expectAccessible, expectFit, expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

/** West has ruffed the second club, and returned a heart. */
const AFTER_A_RUFF = { ...BOARDS.dummyAtTop, play: 'CK C3 CA C5 CQ S3 S5 C9 H9'.split(' ') };

test('the counting coach tells and asks, marks the board, and covers no card', async ({ page, table }) => {
  const count = page.getByRole('region', { name: 'Count' });
  await table.open(AFTER_A_RUFF);
  await table.button('Count').click();
  await expect(count.getByRole('region', { name: 'Certain' })).toContainText(
    'West showed out of clubs at trick 2, and so began with one.',
  );
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
  await expectAccessible(page, { onSite: true });
  await expectFit(page);

  await table.button('Likely').click();
  await expect(count.getByRole('region', { name: 'The auction suggests' })).toContainText('West passed');
  await table.button('Ask me').click();
  await expect(count).toContainText('How many trumps are still out?');
  await table.button('1').click();
  await expect(count).toContainText('Yes, 1. Of the 13, two have been played and you can see ten');
  await table.button('Another question').click();
  await expectNoAxeFaults(page);
  await count.getByRole('button', { name: 'Close' }).click();

  await table.button('Menu').click();
  await table.button('Count').click();
  await expect(count).toContainText('How many trumps are still out?');
  await table.button('Certain').click();
  await table.card('HK').click();
  await expect(count).toContainText('East has shown one heart');
  await page.reload();
  await expect(count).toContainText('East has shown one heart');
});
