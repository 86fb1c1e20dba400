import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** North deals, with a balanced 13. */
const NORTH_HAS_13 = { deal: 'N:KQ4.A98.K973.J52 T98.765.T82.T986 AJ7.KT32.QJ4.743 6532.QJ4.A65.AKQ', dealer: 'N' };

test('a teacher who changes 1NT is led to the setting, and partner opens and explains it so', async ({
  table,
  page,
}) => {
  await table.visit('/systems');
  await page.getByRole('listitem', { name: 'SAYC' }).getByRole('button', { name: 'Make my own copy' }).click();
  await page.getByLabel('Name').fill('Weak <b>notrump</b>');
  await table.button('Make the copy').click();
  await link(page, 'Change: 1 no trump').click();
  await link(page, 'Go to the setting').click();
  await page.getByRole('radio', { name: '12–14' }).check();
  await expect(table.button('Undo')).toBeEnabled();

  await table.hurry();
  await table.visit('/');
  await table.button('Options').click();
  await page.getByLabel('Your side bids').selectOption({ label: 'Weak <b>notrump</b>' });
  await table.dealWith({ board: NORTH_HAS_13 });
  await table.button('Deal the cards').click();
  await table.button('North: 1 no trump').click();
  await expect(table.meaning()).toContainText('Notrump opening. 12–14 HCP, balanced.');
});

test('a rule is written in the form, and a broken draft outlasts a reload', { tag: '@one-host' }, async ({
  table,
  page,
}) => {
  const files = { 'mine.yaml': 'format: 1\nextends: sayc\n' };
  const { system_id } = await table.ask('saveSystem', { name: 'Mine', files });
  await table.visit(`/systems/${system_id}/auctions?calls=1NT`);
  await table.button('Add a call here').click();
  await page.getByLabel('Name').fill('Both majors');
  await table.button('Write the rule').click();
  await page.getByLabel('The call', { exact: true }).fill('2C');
  await page.getByLabel('Alert').check();
  await table.button('Add a test').click();
  await page.getByLabel('high-card points, from').fill('15');
  await page.getByLabel('high-card points, to').fill('14');
  await page.reload();
  await expect(page.getByRole('group', { name: 'The hand must fit' }).getByRole('alert')).toContainText('backwards');
  await expect(table.button('Save')).toBeDisabled();

  await page.getByLabel('high-card points, from').fill('');
  await page.getByLabel('high-card points, to').fill('');
  await expect(table.button('Save')).toBeEnabled();
  await page.getByLabel('high-card points, from').fill('10');
  await page.getByLabel('high-card points, to').fill('14');
  await table.button('Add a test').click();
  await page.getByLabel('What to test').last().selectOption('spades');
  await page.getByLabel('spades, from').fill('5');
  await expect(page.getByLabel('The same rule in YAML')).toHaveValue(/when: hcp 10-14, spades >= 5/);
  await expect(page.getByRole('region', { name: 'The effect' })).toContainText('Both majors.');
  await expectAccessible(page);
  await table.button('Save').click();
  await expect(table.button('Undo')).toBeEnabled();
  await link(page, 'Test it').click();
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('no rule gives partner a reply', {
    timeout: 90_000,
  });
});

test('an imported system is checked, matched by the solver in the page, and exported', async ({ table, page }) => {
  const text = 'format: 1\nextends: sayc\nrules:\n  - { id: wild, auction: start, call: 7NT, when: hcp 9-10 }\n';
  const choose = (yaml: string) =>
    page
      .getByLabel('Import a system')
      .setInputFiles({ name: 'wild.yaml', mimeType: '', buffer: Buffer.from(yaml, 'utf16le') });
  await table.visit('/systems');
  await choose(`\uFEFF${text.replace('hcp', 'hpc')}`);
  await expect(page.getByRole('alert')).toContainText('wild.yaml:4:50: Unknown fact "hpc"');
  await choose(`\uFEFF${text}`);
  await link(page, 'Test it').click();
  await page.getByRole('radio', { name: '20', exact: true }).check();
  await table.button('Run the match').click();
  await expect(page.getByRole('region', { name: 'Match' })).toContainText(/−\d+ IMPs over 20 boards: 0 won/, {
    timeout: 90_000,
  });
  await link(page, 'File').click();
  const [download] = await Promise.all([page.waitForEvent('download'), table.button('Export').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe(text);

  await link(page, 'All systems').click();
  await choose(`\uFEFF${text}`);
  await expect(page.getByRole('heading', { name: 'wild 2' })).toBeVisible();
  await link(page, 'Rules').click();
  await page.getByLabel('Find a rule').fill('wild');
  await link(page, 'Change: 7NT · wild').click();
  await page.goBack();
  await expect(page.getByLabel('Find a rule')).toHaveValue('wild');
});

test('the same editor changes and traces the poker pack', { tag: '@one-host' }, async ({ table, page }) => {
  await table.visit('/systems/poker/rule?id=aces-bonus');
  await table.button('Make my own copy').click();
  await table.button('Make the copy').click();
  await expect(table.button('Rename')).toBeVisible();
  await page.getByRole('combobox', { name: 'rank' }).selectOption('K');
  await table.button('Save').click();
  await expect(table.button('Undo')).toBeEnabled();
  await link(page, 'Try a hand').click();
  await page.getByLabel('The hand').fill('SK HK DK C2 S7');
  await expect(page.getByRole('region', { name: 'Applied' })).toContainText('Aces bonus');
  await expect(page.getByRole('region', { name: /^Fits/ })).toContainText('Beaten by “Three of a kind”');
  await expect(page.getByRole('region', { name: 'Does not fit' })).toContainText('five cards of one suit');
});
