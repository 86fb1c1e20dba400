import { BOARDS } from './support/boards.ts';
import { expectAccessible, expectFit } from './support/screen.ts';
import { expect, SIZES, test } from './support/table.ts';

test('the auction fits every screen, and is accessible', async ({ table, page }) => {
  await table.open(BOARDS.afterTransfer);
  await table.call('3S').click();
  await expect(table.button('North: 2 hearts, alerted')).toBeVisible();
  await expectAccessible(page);
  await expectFit(page);
});

for (const [name, owner, order] of [
  ['dummyAtTop', "North's", '♠♥♣♦'],
  ['partnerDeclares', "North's", '♠♥♣♦'],
  ['dummyAtRight', "East's", '♣♥♠♦'],
  ['dummyAtLeft', "West's", '♦♠♥♣'],
] as const) {
  test(`${name}: a long suit fits every screen, with trumps on dummy's right`, async ({ table, page }) => {
    await table.open(BOARDS[name]);
    const suits = await table
      .hand(owner)
      .locator('> div')
      .evaluateAll((groups) => groups.map((group) => group.querySelector<HTMLElement>('[data-suit]')?.dataset.suit));
    expect(suits.map((suit) => '♠♥♦♣'['SHDC'.indexOf(suit ?? '?')]).join('')).toBe(order);
    await expectFit(page);
  });
}

test('a whole trick and a long traveller fit every screen', async ({ table, page }) => {
  const others = Array.from({ length: 20 }, (_, place) => ({ ...BOARDS.southLastToPlay, score_ns: 10 * place }));
  const boards = [...others, { ...BOARDS.dummyAtTop, board: 2, score_ns: 0 }];
  await table.open(BOARDS.southLastToPlay, { settings: { trickPause: -1 } });
  await table.card('HA').click();
  await expect(table.trick()).toHaveCount(4);
  await page.addStyleTag({ content: '.felt-gather { display: none }' });
  await expectFit(page);

  const { game_id } = await table.ask('startGame', { mode: 'matchpoints', strategy: 'baseline', boards });
  const { version } = await table.playElsewhere(game_id, ({ phase }) => phase === 'play');
  await table.ask('claim', { game_id, version, tricks: 0 });
  await table.visit(`/games/${game_id}`);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(page.getByRole('link', { name: 'You', exact: true })).toBeInViewport({ ratio: 1 });
    await expect(table.button('Next board')).toBeInViewport({ ratio: 1 });
  }
});

test('the play and its menu are accessible, and the menu fits every screen', async ({ table, page }) => {
  await table.open(BOARDS.dummyAtTop);
  await expectAccessible(page);
  await table.button('Menu').click();
  const diamond = table.card('DA').locator('.card');
  const red = await diamond.evaluate((card) => getComputedStyle(card).color);
  await page.getByRole('radio', { name: 'Four colours' }).check();
  await expect(diamond).not.toHaveCSS('color', red);
  await expectAccessible(page);
  const [menu, hand] = [await page.getByRole('dialog').boundingBox(), await diamond.boundingBox()];
  expect((menu?.y ?? 0) + (menu?.height ?? Number.NaN)).toBeLessThan(hand?.y ?? 0);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(page.getByRole('link', { name: /^Leave the table/ })).toBeInViewport({ ratio: 1 });
  }
});

test('the result fits every screen; it and the home page are accessible', async ({ table, page }) => {
  await table.open(BOARDS.passedOut);
  await expect(table.result()).toContainText('Par');
  const [west, compass] = [
    await table.hand("West's").getByText('Q 10 9').boundingBox(),
    await page.locator('.result .compass').boundingBox(),
  ];
  expect(compass.x - west.x - west.width).toBeLessThan(30);
  await expectAccessible(page);
  await expectFit(page);
  // A record that arrived finished is not the player's game, so Carry on needs one that is.
  await table.open(BOARDS.southToOpen);
  await table.visit('/');
  await expect(page.getByRole('link', { name: 'Board 1' })).toBeVisible();
  await expectAccessible(page);
});
