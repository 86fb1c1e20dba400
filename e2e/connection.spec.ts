import { EventEmitter, once } from 'node:events';
import { BOARDS } from './support/boards.ts';
import { hearOnlyFirstEvents } from './support/in-page.ts';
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

test('a request that hangs is told of, gives way to another, and is given up', async ({ table, page }) => {
  const alert = page.getByRole('alert');
  async function playUnanswered(card: string) {
    const caught = new EventEmitter();
    await page.route('**/api/play-card', () => void caught.emit('request'), { times: 1 });
    await Promise.all([once(caught, 'request'), table.card(card).click()]);
  }
  await table.stopClock();
  await table.open(BOARDS.southLastToPlay);
  await playUnanswered('HK');
  await page.clock.runFor(2500);
  await expect(alert).toHaveText('No answer yet. You may wait, or try again.');
  await table.card('HA').click();
  await expect(table.trick()).toHaveCount(4);
  await expect(alert).toBeHidden();

  await page.clock.resume();
  await playUnanswered('SA');
  await page.clock.fastForward(15_000);
  await expect(alert).toHaveText('That did not get through. Please try again.');

  await page.route('**/api/claim', (route) => route.abort());
  await table.concede();
  await expect(page.getByRole('dialog')).toContainText('That did not get through');
  await expect(page.getByRole('dialog')).not.toContainText('Not accepted');
});

test('with a silent stream the table catches up, and does nothing to a position that it has not shown', async ({
  table,
  page,
}) => {
  await page.addInitScript(hearOnlyFirstEvents);
  await table.stopClock();
  await table.open(BOARDS.southLastToPlay);
  const { game_id, version } = await table.state();
  await table.ask('playCard', { game_id, version, position: 'S', card: 'HA' });
  await table.card('HK').click();
  await expect(page.getByRole('alert')).toHaveText('The game had moved on, so that was not done.');
  await expect(table.card('HA')).toHaveCount(0);

  await table.playElsewhere(game_id, ({ played }) => played.length > 8);
  await page.clock.runFor(10_000);
  await expect(page.locator('.facts-quitted li')).toHaveCount(2);
});

test('the wait while the robots finish the board can be skipped', async ({ table, page }) => {
  // The page is not told how far they have come, however quick they are.
  await page.addInitScript(hearOnlyFirstEvents);
  await table.stopClock();
  await table.open(BOARDS.dummyAtLeft);
  await table.button('Claim').click();
  await table.button('Finish it for me').click();
  const hurried = page.waitForRequest(/hurry-board/);
  await page.clock.runFor(1000);
  await table.button('Skip').click();
  expect((await hurried).postDataJSON()).toMatchObject({ game_id: (await table.state()).game_id });
});

test('a new call never has the meaning of the one that was taken back, and a tapped call gives way', async ({
  table,
  page,
}) => {
  async function tapOnNextTurn(call: string) {
    await expect(table.button(call)).toBeVisible();
    await expect(table.call('Pass')).toBeEnabled();
    await table.button(call).click();
  }
  await table.open(BOARDS.southToOpen);
  await table.makeCall('1NT');
  await tapOnNextTurn('South: 1 no trump');
  await expect(table.meaning()).toContainText('15–17 HCP');
  await page.route('**/api/meanings?*', () => {});
  await table.button('Undo').click();
  await expect(table.button('South: 1 no trump')).toBeHidden();
  await table.makeCall('1S');
  await expect(table.button('South: 1 spade')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('region', { name: 'What the calls show' })).toContainText('South’s 1♠');
  await expect(page.getByRole('main')).not.toContainText('15–17');

  await tapOnNextTurn('South: 1 spade');
  const { game_id, version } = await table.state();
  await table.ask('makeCall', { game_id, version, call: '7NT' });
  await expect(table.button('South: 7 no trump')).toBeVisible();
  await expect(table.button('South: 1 spade')).toHaveAttribute('aria-pressed', 'false');
});

test('a game that is not there says so', async ({ page }) => {
  await page.goto('/games/no-such-game');
  await expect(page.getByRole('heading')).toHaveText('This game is not here');
});
