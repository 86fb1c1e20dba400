import { expectAccessible, expectFit, expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

test('a lead drill scores each lead against the Expert’s, and keeps its total', async ({ page, table }) => {
  await table.hurry();
  await table.visit('/practice');
  await table.dealWith({ seed: 2 });
  await table.button('Only lead').click();
  await table.button('Start the play').click();
  await table.playable().first().click();
  await expect(table.result()).toContainText(/The Expert led the/);
  await expect(table.result()).toContainText('double dummy on this one deal');
  const total = (await table.result().getByText('After 1 board: ').innerText()).replace('After 1 board', 'So far');
  await expectAccessible(page, { onSite: true });

  await table.button('Next board').click();
  await expect(page.getByRole('heading', { name: 'Board 2' })).toBeVisible();
  await page.reload();
  await table.button('Start the play').click();
  await expect(page.getByRole('button', { name: /Lead drill/ })).toContainText(total);
  await expectNoAxeFaults(page);
  await expectFit(page);
});
