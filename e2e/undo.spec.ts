import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('a card and a call are taken back, and a replayed board is marked as assisted', async ({ page, table }) => {
  await table.open(BOARDS.southToDefend);
  await expect(table.button('Undo')).toBeDisabled();
  await table.makeCall('Pass');
  await table.button('Start the play').click();
  const card = await table.playable().first().getAttribute('data-card');
  await table.card(card).click();
  await expect(table.card(card)).toHaveCount(0);
  await table.button('Undo').click();
  await expect(table.card(card)).toBeEnabled();
  await page.keyboard.press('u');
  await expect(table.call('Pass')).toBeEnabled();

  await table.open(BOARDS.southToPassOut);
  await table.makeCall('Pass');
  await table.button('See the hands').click();
  await expect(table.result()).not.toContainText('Assisted');
  await table.button('Replay').click();
  await table.makeCall('Pass');
  await table.button('See the hands').click();
  await expect(table.result()).toContainText('Assisted');
});
