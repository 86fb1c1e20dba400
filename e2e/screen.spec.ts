import { BOARDS } from './support/boards.ts';
import { expectAccessible, expectFit } from './support/screen.ts';
import { expect, test } from './support/table.ts';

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

test('the play and its menu are accessible', async ({ table, page }) => {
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
});

test('the result fits every screen; it and the home page are accessible', async ({ table, page }) => {
  await table.open(BOARDS.passedOut);
  await expect(table.result()).toContainText('Par');
  await expectAccessible(page);
  await expectFit(page);
  // A record that arrived finished is not the player's game, so Carry on needs one that is.
  await table.open(BOARDS.auction);
  await table.visit('/');
  await expect(page.getByRole('link', { name: 'Board 1' })).toBeVisible();
  await expectAccessible(page);
});
