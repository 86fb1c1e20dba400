import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { BOARDS } from './support/boards.ts';
import { expect, SIZES, test } from './support/table.ts';

/** Runs in the page: whatever scrolls, is cut off, is covered, or is too small to read or to tap. */
function layoutFaults() {
  const faults: string[] = [];
  for (const each of document.querySelectorAll('html, .result, .facts, .toolbar')) {
    if (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
      faults.push(`${each.className || 'the page'} overflows`);
  }
  for (const rank of document.querySelectorAll<SVGTextElement>('.card text')) {
    const card = rank.closest('.card');
    const { x, y, width, height } = rank.getBoundingClientRect();
    const onTop = [0.15, 0.85].every(
      (across) => document.elementFromPoint(x + across * width, y + height / 2)?.closest('.card') === card,
    );
    if (!onTop) faults.push(`the rank of the ${card?.ariaLabel} is hidden`);
    if (Number(rank.getAttribute('font-size')) * (rank.getScreenCTM()?.a ?? 0) < 28)
      faults.push(`the rank of the ${card?.ariaLabel} is small`);
  }
  for (const target of document.querySelectorAll('button:not([data-card]), .slot')) {
    const { width, height, right, bottom } = target.getBoundingClientRect();
    if (Math.min(width, height) < 47.9) faults.push(`"${target.textContent}" is ${width} by ${height}`);
    if (right > innerWidth || bottom > innerHeight) faults.push(`"${target.textContent}" is off the screen`);
  }
  return faults;
}

async function expectFit(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(layoutFaults), { message: `at ${size.width}×${size.height}`, timeout: 5000 })
      .toEqual([]);
  }
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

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
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Board 1' })).toBeVisible();
  await expectAccessible(page);
});
