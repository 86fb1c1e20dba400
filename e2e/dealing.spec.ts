import { readFileSync } from 'node:fs';
import { highCardPoints, holdingOf, parseDeal } from '@tenace/domain';
import { expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

test('boards are dealt to order, saved, printed and played', async ({ page, table }) => {
  const choose = (name: string, label: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await table.visit('/deal');
  await choose("South's points, at least", '15');
  await choose("South's points, at most", '17');
  await choose("South's shape", 'Balanced');
  await choose('A convention that comes up', 'Stayman');
  await choose('How many boards', '1000');
  await table.button('Deal 1000 boards').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await table.button('Stop').click();

  await choose('How many boards', '3');
  await page.getByLabel('Another condition').fill('north.hcp 30+');
  await table.button('Deal 3 boards').click();
  await expect(page.getByRole('alert')).toHaveText('No deal can meet the condition.');
  await expectNoAxeFaults(page);
  await page.getByLabel('Another condition').fill('north.spades = 4');
  await table.button('Deal 3 boards').click();
  await expect(page.getByRole('heading', { name: '3 boards' })).toBeVisible();
  await page.reload();

  const saving = page.waitForEvent('download');
  await table.button('Save PBN for a dealing machine').click();
  const pbn = readFileSync(await (await saving).path(), 'utf8');
  const deals = [...pbn.matchAll(/\[Deal "(.*)"\]/g)].map(([, text = '']) => parseDeal(text));
  expect(deals.map(({ N }) => holdingOf(N, 'S').length)).toEqual([4, 4, 4]);
  for (const { S } of deals) expect([15, 16, 17]).toContain(highCardPoints(S));

  await table.button('Print hand records').click();
  await expect(page.getByText('3 boards on 1 page')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('main')).toBeHidden();
  await expect(page.getByRole('article').last()).toContainText(/Board 3Dealer SouthE–W vul.*Par [+−0]/);
  await page.emulateMedia({ media: 'screen' });
  await table.button('Close').click();

  await page.getByRole('listitem', { name: 'Board 2' }).getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { level: 1, name: /^Board 2/ })).toBeVisible();
  expect((await table.state()).hands.S?.toSorted()).toEqual(deals[1]?.S.toSorted());
});
