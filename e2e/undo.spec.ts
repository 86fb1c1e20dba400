import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('a card and a call are taken back, and a replayed board is marked as assisted', { tag: '@one-host' }, async ({
  page,
  table,
}) => {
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

test('a tab that is eight tricks behind jumps to the present, and Undo takes back a card that it shows', async ({
  page,
  table,
}) => {
  await table.open(BOARDS.southToDeclare, { settings: { tempo: 600_000, trickPause: -1 } });
  await table.makeCall('Pass');
  await expect(table.button('Start the play')).toBeVisible();
  const { game_id } = await table.state();
  const { hands } = await table.playElsewhere(game_id, () => true);
  const { played } = await table.playElsewhere(game_id, (state) => state.played.length > 35);
  await expect(page.locator('.facts-quitted li').nth(7)).toBeVisible();
  await expect(table.button('Start the play')).toBeHidden();

  const last = played.findLast((card) => [...hands.N, ...hands.S].includes(card));
  await expect(table.card(last)).toHaveCount(0);
  await table.button('Undo').click();
  await expect(table.card(last)).toBeEnabled();
});

test('a second tap does not land on Replay, and History keeps the first result', { tag: '@one-host' }, async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.open(BOARDS.southToPassOut);
  await table.makeCall('Pass');
  // Looks in the page, at the moment that the button appears, for what a finger there would touch.
  const touched = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const replay = [...document.querySelectorAll('button')].find((each) => each.textContent.includes('Replay'));
          replay?.scrollIntoView();
          const box = replay?.getBoundingClientRect();
          if (box) resolve(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await table.button('See the hands').click();
  expect(await touched).toBe('result-actions');

  await table.button('Replay').click();
  await expect(table.call('Pass')).toBeEnabled();
  await table.visit('/history');
  await page.getByText('Practice: 1 board').click();
  await expect(page.getByRole('row', { name: /^Review 1/ })).not.toContainText('assisted');
  await page.getByRole('link', { name: 'Review 1' }).click();
  await expect(page.getByRole('heading', { name: 'Review of board 1' })).toBeVisible();
});
