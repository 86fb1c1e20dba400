import type { Page } from '@playwright/test';
import { BOARDS } from './support/boards.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const linkOn = (page: Page) => page.getByRole('textbox', { name: 'Your private link' });

test('a private link brings games back, and loses none that a device already has', async ({ table, page, context }) => {
  await table.open(BOARDS.dummyAtTop);
  const firstGame = page.url();
  await page.goto('/player');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Mary <b>Smith</b>');
  await table.button('Save the name').click();
  await expect(page.getByText('Your name is saved.')).toBeVisible();
  await expect(page.getByRole('img', { name: /code for a camera/ })).toBeVisible();
  const link = await linkOn(page).inputValue();
  await expectAccessible(page);

  await context.clearCookies();
  await table.open(BOARDS.dummyAtTop);
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url().split('#')[0] ?? ''));
  await page.goto(`${link}).`);
  await expect(page.getByText('The link leads to')).toHaveText(/1 game, under the name Mary <b>Smith<\/b>\./);
  await expectAccessible(page);
  await table.button('No, keep them apart').click();
  await expect(page.getByRole('heading', { name: 'Welcome back, Mary' })).toBeVisible();
  expect([page.url(), ...urls].join()).not.toContain(new URL(link).hash.slice(1));

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await table.button('Change to the player with 1 game').click();
  await expect(page.getByRole('heading', { name: 'Welcome back', exact: true })).toBeVisible();
  await page.goto(link);
  await table.button('Yes, put them together').click();
  await expect(page.getByText('This device now has your 2 games.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Change to/ })).toHaveCount(0);

  await context.clearCookies();
  await page.goto(link);
  await page.getByRole('link', { name: 'Go to your games' }).click();
  await expect(page.locator('.home-games li')).toHaveCount(2);
  await page.goto(firstGame);
  await table.card('H5').click();
  await expect(table.trick()).toHaveCount(3);

  await page.goto('/player');
  await table.button('Make a new link').click();
  await table.button('Yes, make a new link').click();
  await expect(page.getByText('This is your new link.')).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('This link does not work');
});

test('past a limit the page says so, and then goes on', async ({ table, page }) => {
  const json = { error: 'That is too many requests at once.', code: 'too-fast' };
  const refuseOnce = (url: string) =>
    page.route(url, (route) => route.fulfill({ status: 429, headers: { 'retry-after': '1' }, json }), { times: 1 });
  await table.open(BOARDS.dummyAtTop);
  await refuseOnce('**/api/play-card');
  await table.card('H5').click();
  await expect(page.getByRole('alert')).toHaveText(json.error);
  await table.card('H5').click();
  await expect(table.trick()).toHaveCount(3);

  await refuseOnce('**/api/games?*');
  await page.goto('/');
  await expect(page.locator('.home-games li')).toHaveCount(1);
});
