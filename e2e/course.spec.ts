import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

test('a pupil takes a lesson of the course in Acol, on a phone', async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.hurry();
  await table.visit('/lessons');
  await page.getByLabel('Your side bids').selectOption('Acol');
  await expectAccessible(page);
  await page.getByRole('link', { name: /The 1NT opening/ }).click();
  await expect(page.getByText('12–14 points')).toBeVisible();
  await table.button('Next page').click();
  await table.button('Start the lesson').click();
  const words = page.getByRole('region', { name: 'Lesson' });
  await expect(words).toContainText('What do you open?');
  await table.makeCall('1NT');
  await expect(words).toContainText('You have 13 points');
  await table.visit('/lessons');
  await expect(page.getByRole('link', { name: /The 1NT opening/ })).toContainText('Begun');
});
