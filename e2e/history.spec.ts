import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('History plots every page, Close returns to it, and a game is removed', async ({ page, table }) => {
  await table.hurry();
  const oldest = await table.ask('startGame', { board: BOARDS.southToPassOut, name: 'Monday class' });
  await table.ask('makeCall', { game_id: oldest.game_id, version: 0, call: 'Pass' });
  for (let count = 0; count < 20; count++) await table.ask('startGame', { board: BOARDS.southToOpen });
  await table.visit('/');
  await page.getByRole('link', { name: '17 more to carry on' }).click();
  await expect(page.getByRole('img', { name: /against par, over 1 board/ })).toBeVisible({ timeout: 60_000 });

  await table.button('Older games').click();
  await page.getByText('Monday class · Practice: 1 board').click();
  await page.getByRole('link', { name: 'Review 1' }).click();
  await page.getByRole('link', { name: 'Close' }).click();
  await table.button('Remove').click();
  await table.button('Remove it').click();
  await expect(page.getByText('Monday class')).toHaveCount(0);
  expect((await table.ask('listGames')).games).toHaveLength(20);
});
