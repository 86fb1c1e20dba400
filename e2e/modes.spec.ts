import type { Page } from '@playwright/test';
import { BOARDS } from './support/boards.ts';
import { expectAccessible, expectFit } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const ONE_SUIT_EACH = 'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';

async function post(page: Page, route: string, data: object) {
  const response = await page.request.post(`/api/${route}`, { data });
  return response.ok() ? response.json() : null;
}

/** Passes and follows suit through the API, which is far quicker than tapping, until the board is over. */
async function finishBoard(page: Page, game_id: string) {
  const read = async () => (await page.request.get('/api/get-play-state', { params: { game_id } })).json();
  let state = await read();
  while (state.phase !== 'finished') {
    const route = state.is_user_turn ? (state.phase === 'bidding' ? 'make-call' : 'play-card') : 'get-ai-play';
    const move = { position: state.next_to_play, call: 'Pass', card: state.legal_cards[0] };
    state = (await post(page, route, { game_id, version: state.version, ...move })) ?? (await read());
  }
  return state;
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem('tenace.settings', '{"tempo": 0, "trickPause": 0}')),
);

test('a rubber, to its end and into the history', async ({ table, page }) => {
  const board = { deal: ONE_SUIT_EACH, dealer: 'N', auction: ['2S', 'Pass', 'Pass', 'Pass'] };
  const { game_id } = await post(page, 'games', { mode: 'rubber', strategy: 'baseline', seed: 1, board });
  await finishBoard(page, game_id);
  await page.goto(`/games/${game_id}`);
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

  await page.goto('/');
  let state = await finishBoard(page, game_id);
  while (!state.game_over) {
    await post(page, 'next-board', { game_id, version: state.version });
    state = await finishBoard(page, game_id);
  }
  await page.goto(`/games/${game_id}`);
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
  await expect(page.getByRole('row', { name: /^Review 1 2 ?spades N \+5/ })).toContainText('+260');
  await expect(page.getByRole('img', { name: /a board against par/ })).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
});

test('two boards of a team match, sitting East', async ({ table, page }) => {
  await page.route('**/api/games', (route) =>
    route.continue(
      route.request().method() === 'POST' ? { postData: { ...route.request().postDataJSON(), seed: 1 } } : {},
    ),
  );
  await page.goto('/');
  for (const name of ['IMPs', '2', 'East', 'Beginner']) await page.getByRole('radio', { name, exact: true }).check();
  await table.button('Deal the cards').click();
  await expect(table.button('IMPs, 1 of 2 No score yet')).toBeVisible();
  const { game_id, user_position } = await table.state();
  expect(user_position).toBe('E');
  await finishBoard(page, game_id);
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
  await finishBoard(page, game_id);
  await page.reload();
  await expect(table.result()).toContainText('The match is over.', { timeout: 60_000 });
  await expect(table.button('Next board')).toBeHidden();
});

test('the part-scores leave room for dummy on every screen', async ({ table, page }) => {
  const { game_id } = await post(page, 'games', { mode: 'chicago', strategy: 'baseline', board: BOARDS.dummyAtTop });
  await page.goto(`/games/${game_id}`);
  await expect(table.button('Chicago, deal 1 of 4 Part-score: We 0, They 0')).toBeVisible();
  await expectFit(page);
});
