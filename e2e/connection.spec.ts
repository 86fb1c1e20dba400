import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('a reload and a restarted server both return to the same card', async ({ table, page, server }) => {
  await table.open(BOARDS.dummyAtTop);
  await table.card('H5').click();
  await expect(table.trick()).toHaveCount(3);
  const felt = page.locator('.felt');
  const before = await felt.ariaSnapshot();

  await page.reload();
  await expect(table.trick()).toHaveCount(3);
  expect(await felt.ariaSnapshot()).toBe(before);

  await server.kill();
  await expect(page.getByRole('alert')).toHaveText('Connection lost. Trying again…');
  await server.start();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await felt.ariaSnapshot()).toBe(before);
  await table.card('HA').click();
  await expect(page.locator('.facts')).toContainText('We 1');
});

test('a reply that comes after a newer event is ignored', async ({ table, page }) => {
  await table.open(BOARDS.dummyAtTop);
  await page.route('**/api/play-card', async (route) => {
    const response = await route.fetch();
    await expect(table.trick()).toHaveCount(3);
    await route.fulfill({ response });
  });
  const replied = page.waitForResponse('**/api/play-card');
  await table.card('H5').click();
  await (await replied).finished();
  await table.card('HA').click();
  await expect(page.locator('.facts')).toContainText('We 1');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a game that is not there says so', async ({ page }) => {
  await page.goto('/games/no-such-game');
  await expect(page.getByRole('heading')).toHaveText('This game is not here');
});
