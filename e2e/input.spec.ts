import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('a whole board is bid and played by keyboard alone', async ({ table, page }) => {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await table.open(BOARDS.southToOpen);
  await expect(table.call('Pass')).toBeEnabled();
  await type('1', 'n');
  await expect(table.call('1NT')).toHaveAttribute('aria-pressed', 'true');
  await type('Escape', 'Enter');
  await expect(table.call('1NT')).toHaveAttribute('aria-pressed', 'false');
  expect((await table.state()).auction).toEqual([]);

  // Nobody can outbid this, so the robots cannot change who declares.
  await type('7', 'n', 'Enter');
  await expect(table.button('South: 7 no trump')).toBeVisible();
  const start = table.button('Start the play');
  const next = start.or(table.call('Pass').and(page.locator(':enabled')));
  const passes = page.getByRole('button', { name: 'South: Pass' });
  for (let count = 1; (await next.textContent()) === 'Pass'; count++) {
    await type('p', 'Enter');
    await expect(passes).toHaveCount(count);
  }
  await type('Enter');

  const played = await table.playOut(async (card) => {
    const suits = await table
      .playable()
      .evaluateAll((cards) => new Set(cards.map((each) => each.dataset.card?.[0])).size);
    await type(...card.toLowerCase().slice(suits === 1 ? 1 : 0));
  });
  expect(played).toHaveLength(26);
  await expect(table.result()).toContainText('7NT');
  await expect(table.button('Next board')).toBeEnabled();
  await type('Enter');
  await expect(page.getByRole('heading', { name: 'Board 2' })).toBeVisible();
});

test('a finished trick stays for a second and a half, and robots keep the tempo', async ({ table, page }) => {
  await page.clock.install();
  await table.open(BOARDS.southLastToPlay, { settings: { tempo: undefined, trickPause: undefined } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.card('HA').click();
  await expect(table.trick()).toHaveCount(4);
  await expect(table.trick().filter({ hasText: 'Wins' })).toContainText('South');
  await page.clock.runFor(1400);
  await expect(table.trick()).toHaveCount(4);
  await page.clock.runFor(100);
  await expect(table.trick()).toHaveCount(0);

  await table.card('SA').click();
  await expect(page.getByRole('log')).toContainText('South plays the ace of spades.');
  await expect.poll(async () => (await table.state()).played.length).toBe(6);
  await page.clock.runFor(600);
  await expect(table.trick()).toHaveCount(1);
  await page.clock.runFor(100);
  await expect(table.trick()).toHaveCount(2);

  await table.button('Last trick').click();
  await expect(page.getByRole('dialog')).toContainText('West led, and South won.');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(4);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });
  const ON_THE_INDEX = { position: { x: 20, y: 30 } };

  test('a bid takes a level, a strain and a second tap', async ({ table }) => {
    await table.open(BOARDS.southToOpen);
    await table.button('Level 2').tap();
    await table.call('2NT').tap();
    await expect(table.prompt()).toContainText('Tap 2NT again');
    expect((await table.state()).auction).toEqual([]);
    await table.call('2NT').tap();
    await expect(table.button('South: 2 no trump')).toBeVisible();
  });

  test('one tap raises a card, a second plays it, and the tap that gathers plays none', async ({ table, page }) => {
    await table.open(BOARDS.southLastToPlay, { settings: { trickPause: -1 } });
    await expect(table.playable()).toHaveCount(3);
    const spade = await table.card('SA').boundingBox();
    const king = await table.card('HK').boundingBox();

    await table.card('HK').tap(ON_THE_INDEX);
    await table.card('HA').tap(ON_THE_INDEX);
    await expect(page.locator('[data-card][aria-pressed="true"]')).toHaveAttribute('data-card', 'HA');
    expect((await table.state()).played).toHaveLength(3);
    await table.card('HA').tap(ON_THE_INDEX);
    await expect(table.prompt()).toHaveText('South wins the trick. Tap to go on.');

    await page.touchscreen.tap((spade?.x ?? 0) + 20, (spade?.y ?? 0) + 30);
    await expect(table.trick()).toHaveCount(0);
    await expect(page.locator('[data-card][aria-pressed="true"]')).toHaveCount(0);
    expect((await table.state()).played).toHaveLength(4);
    expect(await table.card('HK').boundingBox()).toEqual(king);
  });
});
