import { readFileSync } from 'node:fs';
import { expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const path = (name: string) => `packages/formats/test/fixtures/lessons/${name}`;
const DEALT = 'The file leaves out North, East and West, whose cards are dealt to fit the auction in SAYC.';

test("a teacher's files open as boards, with missing hands dealt", async ({ page, table }) => {
  await table.visit('/deals');
  for (const name of ['bri.bri', 'dge.dge', 'dup.dup', 'dlm.dlm', 'rbn.rbn']) {
    await page.getByLabel('Choose a file').setInputFiles(path(name));
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(page.getByRole('status')).toHaveText(name === 'rbn.rbn' ? '1 board.' : '2 boards.');
  }
  await table.button('Paste text or a link').click();
  await page.getByRole('textbox').fill(readFileSync(path('text-diagram.txt'), 'utf8'));
  await table.button('Read it').click();
  await expect(page.getByRole('listitem', { name: 'Board 5' })).toBeVisible();

  await page.getByLabel('Choose a file').setInputFiles(path('one-hand-quiz.pbn'));
  await expect(page.getByRole('status')).toHaveText('1 board.');
  await expect(page.getByText(DEALT)).toBeVisible();
  await page.reload();
  await expect(page.getByText(DEALT)).toBeVisible();
  await table.button('Play').click();
  await expect(table.card('HQ')).toBeVisible();
});

test('a pupil opens a quiz from another program as a lesson', async ({ page, table }) => {
  await table.hurry();
  await table.visit('/lessons');
  const choose = page.getByLabel('Open a lesson');
  await choose.setInputFiles({ name: 'big.pbn', mimeType: '', buffer: Buffer.alloc(20_000_001) });
  await expect(page.getByRole('alert')).toContainText('larger than 20 MB');
  await choose.setInputFiles({ name: 'note.txt', mimeType: '', buffer: Buffer.from('Dear all') });
  await expect(page.getByRole('alert')).toContainText('There are no deals in it.');
  await choose.setInputFiles(path('one-hand-quiz.pbn'));
  await expect(page.getByRole('list', { name: 'About the file' })).toContainText(DEALT);
  await expectNoAxeFaults(page);
  await table.button('Start the lesson').click();
  await expect(page.getByText('What is your call?')).toBeVisible();
  expect(await table.state()).toMatchObject({ user_position: 'S', auction: ['1D', 'Pass'] });
});
