import { BOARDS } from './support/boards.ts';
import { expect, test } from './support/table.ts';

test('a call is explained before it is made, and any call afterwards', { tag: '@one-host' }, async ({
  table,
  page,
}) => {
  await table.open(BOARDS.southToOpen);
  await table.call('1NT').click();
  await expect(table.meaning()).toContainText('1NT would show');
  await expect(table.meaning()).toContainText('15–17 HCP');
  await table.call('1S').click();
  await expect(table.meaning()).toContainText('5+ spades');
  await expect(table.meaning().getByText('It promises')).toBeHidden();
  await table.meaning().getByText('More').click();
  const { legal_calls } = await table.ask('meanings', { game_id: (await table.state()).game_id });
  await expect(table.meaning().getByText(`It promises: ${legal_calls['1S'].promise}`)).toBeVisible();
  expect((await table.state()).auction).toEqual([]);

  await table.open(BOARDS.afterTransfer);
  await table.button('North: 2 hearts, alerted').click();
  await expect(table.meaning()).toContainText('Alert');
  await expect(table.meaning()).toContainText('5+ spades');
  await expect(table.button('Why not another call?')).toBeHidden();

  await page.setViewportSize({ width: 768, height: 1024 });
  await table.open(BOARDS.southLastToPlay);
  await table.button('Auction').click();
  await table.button('South: 1 no trump').click();
  await expect(table.meaning()).toContainText('15–17 HCP');
});

test('why not another call is answered for an earlier call, and bids nothing', { tag: '@one-host' }, async ({
  table,
  page,
}) => {
  await table.open(BOARDS.afterTransfer);
  const { game_id, version } = await table.state();
  await table.button('South: 1 no trump').click();
  await table.button('Why not another call?').click();
  const dialog = page.getByRole('dialog', { name: 'Instead of 1NT' });
  await dialog.getByRole('button', { name: '1 spade' }).dblclick();

  const answer = await table.ask('whyNot', { game_id, index: 0, call: '1S' });
  await expect(dialog.getByRole('status')).toContainText(answer.reason);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  expect((await table.state()).version).toBe(version);
});

test('the result shows the double-dummy table and par', async ({ table }) => {
  await table.open(BOARDS.passedOut, { seat: 'E' });
  const { game_id } = await table.state();
  const { tricks, par_ns } = await table.ask('analysis', { game_id });
  const north = table.result().getByRole('row', { name: /^N / }).getByRole('cell');
  await expect(north).toHaveText(['C', 'D', 'H', 'S', 'NT'].map((strain) => String(tricks.N[strain])));
  // North-South have a slam, and par is given as the person's side would score it.
  await expect(table.result()).toContainText(`Par −${par_ns}:`);
});
