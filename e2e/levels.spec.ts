import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('the chosen level is shown at the table and in the list, and the menu states the carding', {
  tag: '@one-host',
}, async ({ table, page }) => {
  await table.visit('/');
  await table.button('Options').click();
  await expect(page.getByRole('radio', { name: 'Expert' })).toBeChecked();
  await page.getByRole('radio', { name: 'Club' }).check();
  await table.button('Deal the cards').click();
  await expect(page.getByText('Club robots')).toBeVisible();
  expect((await table.state()).strategy).toBe('mcts');

  await table.button('Menu').click();
  await table.button('Leads and signals').click();
  const dialog = page.getByRole('dialog', { name: 'Leads and signals' });
  await expect(dialog).toContainText('a high card encourages');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: /^Leave the table/ }).click();
  await expect(page.getByRole('link', { name: 'Board 1' })).toContainText('Club robots');
});

test("the table and the result say when a weaker robot moved in another's place", { tag: '@one-host' }, async ({
  table,
  page,
}) => {
  // A real robot does not fail on demand.
  const marked = (state: object) => ({ ...state, fallback_moves: [{ step: 0, by: 'baseline' }] });
  await page.route(/api\/events/, () => {});
  await page.route(/api\/(get-play-state|claim)/, async (route) =>
    route.fulfill({ json: marked(await (await route.fetch()).json()) }),
  );
  await table.open(BOARDS.southLastToPlay);
  await expect(page.locator('.facts')).toContainText('1 robot move made by a Beginner');
  await table.concede();
  await expect(table.result()).toContainText('1 robot move made by a Beginner.');
});
