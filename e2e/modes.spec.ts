import { BOARDS } from './support/boards.ts';
import { expectAccessible, expectFit } from './support/screen.ts';
import { expect, type Table, test } from './support/table.ts';

const ONE_SUIT_EACH = 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';

/** Passes, and gives up the play at once, which is far quicker than tapping. */
async function finishBoard(table: Table, game_id: string) {
  const state = await table.playElsewhere(game_id, ({ phase }) => phase === 'play');
  return state.phase === 'finished' ? state : table.ask('claim', { game_id, version: state.version, tricks: 0 });
}

test.beforeEach(({ table }) => table.hurry());

test('a rubber, to its end and into the history', { tag: '@one-host' }, async ({ table, page }) => {
  const board = { deal: ONE_SUIT_EACH, dealer: 'N', auction: ['2S', 'Pass', 'Pass', 'Pass'] };
  const { game_id } = await table.ask('startGame', { mode: 'rubber', strategy: 'baseline', seed: 1, board });
  await finishBoard(table, game_id);
  await table.visit(`/games/${game_id}`);
  await expect(table.result()).toContainText('2♠ N +5, +360');
  await expect(table.result().getByRole('list', { name: 'Above the line' }).first()).toContainText('150 honours');
  await expect(table.result()).toContainText('If you stop now: We 460, They 0.');

  await table.button('Next board').click();
  const partScore = page.getByRole('button', { name: 'Part-score: We 60, They 0' });
  await expect(partScore).toBeVisible();
  await partScore.click();
  await expect(page.getByRole('dialog').getByRole('list', { name: 'Below' }).first()).toHaveText('60 tricks');
  await expectAccessible(page);
  await table.button('Close').click();
  await expectFit(page);

  await table.visit('/');
  let state = await finishBoard(table, game_id);
  while (!state.game_over) {
    await table.ask('nextBoard', { game_id, version: state.version });
    state = await finishBoard(table, game_id);
  }
  await table.visit(`/games/${game_id}`);
  const { NS, EW } = state.sheet.total;
  await expect(table.result()).toContainText(
    `The rubber is over. ${NS > EW ? 'You' : 'They'} win by ${Math.abs(NS - EW)}`,
  );
  await expect(table.result()).toContainText(/[57]00 rubber/);
  await table.button('Cards').click();
  await expect(table.result().getByRole('table', { name: 'Score sheet' })).toBeHidden();

  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByText(`Rubber: We ${NS}, They ${EW}`).click();
  await expect(page.getByRole('row', { name: /^Review 1 2 ?spades N \+5/ })).toContainText('+360');
  await expect(page.getByRole('img', { name: /a board against par/ })).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
});

test('two boards of a team match, sitting East', async ({ table, page }) => {
  await table.visit('/');
  await table.dealWith({ seed: 1 });
  await table.button('Options').click();
  for (const name of ['IMPs', '2', 'East', 'Beginner']) await page.getByRole('radio', { name, exact: true }).check();
  await table.button('Deal the cards').click();
  await expect(table.button('IMPs, 1 of 2 No score yet')).toBeVisible();
  const { game_id, user_position } = await table.state();
  expect(user_position).toBe('E');
  await finishBoard(table, game_id);
  await page.reload();
  const traveller = page.getByRole('table', { name: 'Traveller' });
  await expect(traveller.getByRole('link')).toHaveCount(2, { timeout: 60_000 });
  await expectAccessible(page);

  await traveller.getByRole('link', { name: 'Beginner, SAYC' }).click();
  await table.button('End').click();
  await expect(page.getByRole('region', { name: 'The record' })).toContainText(/N–S [+−]\d+|Passed out/);
  await page.getByRole('link', { name: 'Close' }).click();
  await table.button('Next board').click();
  await expect(page.getByRole('button', { name: /2 of 2 So far: .*IMP/ })).toBeVisible();
  await finishBoard(table, game_id);
  await page.reload();
  await expect(table.result()).toContainText('The match is over.', { timeout: 60_000 });
  await expect(table.button('Next board')).toBeHidden();
  await expect(page.getByRole('table', { name: 'Boards' }).getByRole('link', { name: /^Review/ })).toHaveCount(2);
});

test('the part-scores leave room for dummy on every screen', { tag: '@one-host' }, async ({ table, page }) => {
  const { game_id } = await table.ask('startGame', { mode: 'chicago', strategy: 'baseline', board: BOARDS.dummyAtTop });
  await table.visit(`/games/${game_id}`);
  await expect(table.button('Chicago, 1 of 4 Part-score: We 0, They 0')).toBeVisible();
  await expectFit(page);
});
