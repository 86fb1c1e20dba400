import { isCall, parseDeal } from '@tenace/domain';
import { loadProblems } from '@tenace/problems';
import { expectAccessible } from './support/screen.ts';
import { expect, type Table, test } from './support/table.ts';

/** The shipped problem that is on the table. */
async function problemAt(table: Table) {
  await expect(table.page.getByRole('region', { name: 'Problem' })).toContainText('What do you');
  const { auction, played, hands } = await table.state();
  return (await loadProblems()).find(
    (each) =>
      `${each.auction} ${each.play}` === `${auction} ${played}` &&
      hands.S.every((card) => parseDeal(each.deal).S.includes(card)),
  );
}

const choose = (table: Table, move) => (isCall(move) ? table.makeCall(move) : table.card(move).click());

test('a problem is missed, and comes back the next day', async ({ page, table }) => {
  const words = page.getByRole('region', { name: 'Problem' });
  await table.hurry();
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 50));
  await table.visit('/');
  await table.button("Today's ten problems").click();
  const missed = await problemAt(table);
  await expect(table.button('Hint')).toBeDisabled();
  await expectAccessible(page);
  await choose(table, missed.natural);
  await expect(words).toContainText('The answer is');
  await expect(words).toContainText(/your rating is now \d+ \(.\d+\).*It comes back tomorrow/);
  await expectAccessible(page);
  await table.button('All hands').click();
  await expect(page.getByRole('region', { name: "East's hand in the problem" })).toBeVisible();
  await expectAccessible(page);
  await table.button('Close').click();

  await table.button('Try again').click();
  await expect(words).toContainText('What do you');
  await page.reload();
  await choose(table, missed.acceptable[0]);
  await expect(words).toContainText('Yes,');
  await table.visit('/practice/today');
  await expect(page.getByText('You have 0 right of 1 so far.')).toBeVisible();
  await expectAccessible(page);
  await table.visit('/');
  await expect(table.button("Today's ten: 9 to go")).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Carry on' })).toHaveCount(0);

  await page.clock.setFixedTime(new Date(2027, 0, 5, 0, 10));
  await table.visit('/');
  await table.button("Today's ten problems").click();
  await choose(table, (await problemAt(table)).acceptable[0]);
  await table.button('Next problem').click();
  await expect(page.getByRole('heading', { name: 'Problem 2' })).toBeVisible();
  expect((await problemAt(table)).id).toBe(missed.id);
  await choose(table, missed.acceptable[0]);
  await expect(words).toContainText('your rating stays. It comes back in 2 days.');

  await table.visit('/practice');
  await expect(page.getByText('which of the robots solve it')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Your progress' }).click();
  await expect(page.getByRole('img', { name: /^\d+ on / }).first()).toBeVisible();
  await expectAccessible(page);
  await page.locator('.topics').getByRole('button').first().click();
  expect((await problemAt(table)).theme).not.toBeNull();
});
