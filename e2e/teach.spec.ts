import { serverHost, siteHost } from './support/hosts.ts';
import { expectAccessible } from './support/screen.ts';
import { PLAIN_HOST } from './support/site.ts';
import { expect, Table, test } from './support/table.ts';

const DEAL = '[Dealer "S"]\n[Deal "N:85.K72.KJT93.K64 T74.JT95.A72.J98 A63.AQ4.Q85.A753 KQJ92.863.64.QT2"]';
const MARKUP = '<b>Hold</b> up <img src=x onerror=alert(1)>';

test('a teacher writes, tries and shares a lesson, and a pupil takes it from the link', async ({
  page,
  table,
  browser,
  hostKind,
  server,
  site,
}) => {
  const go = (name: string) => page.getByRole('link', { name, exact: true }).click();
  await table.hurry();
  await table.visit('/teach');
  await table.button('New lesson').click();
  await page.getByLabel('Title').fill(MARKUP);
  await page.getByRole('textbox', { name: 'Page 1' }).fill(`*Count* ${MARKUP} 1`);
  await table.button('Type the sign for spades').click();
  await expect(page.locator('.teach-preview')).toContainText(`Count ${MARKUP} 1♠`);
  await table.button('Paste text or a link').click();
  await page.getByRole('dialog').getByRole('textbox').fill(DEAL);
  await table.button('Read it').click();
  await table.button('Add 1 board').click();
  await expectAccessible(page);

  await go('Edit board 1');
  await table.button('7 of clubs').click();
  await table.button('8 of clubs').click();
  await expect(table.hand("South's").getByRole('button', { name: '8 of clubs' })).toBeVisible();
  await expectAccessible(page);
  await go('Bidding and play');
  await table.button('Ask a question here').click();
  await page.getByRole('textbox', { name: 'Question' }).fill(`Your call? ${MARKUP}`);
  await table.button('1 no trump').click();
  await page.getByLabel('Reason').fill('Sixteen points, balanced.');
  await table.button('Let the system bid on').click();
  await expect(page.getByText('3NT by South')).toBeVisible();
  await table.button('Add text here').click();
  await page.getByRole('textbox', { name: /^Text/ }).fill('West is on lead.');
  await table.button('North: 3 no trump').click();
  await table.button('Clear from here on').click();
  await expect(page.getByRole('region', { name: 'Set aside' })).toContainText('West is on lead.');
  await expectAccessible(page);
  await table.button('Undo').click();
  await expect(page.getByRole('region', { name: 'Set aside' })).toBeHidden();

  await table.button('Try it as the pupil').click();
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('Your call?');
  await go('Back to the editor');
  await expect(table.button('Redo')).toBeEnabled();
  expect([(await table.ask('listGames')).games, (await table.ask('history')).games]).toEqual([[], []]);
  await go('Before and after');
  await page.getByLabel('Before the board').fill('Typed just before a reload.');
  await page.reload();
  await expect(page.getByLabel('Before the board')).toHaveValue('Typed just before a reload.');
  await go('The lesson');
  await go('Print a handout');
  const sheets = page.locator('.handout-sheet');
  await expect(sheets.first()).toContainText(`Your call? ${MARKUP}`);
  await expect(sheets.first()).not.toContainText(/Sixteen|K Q J 9 2/);
  await expect(sheets.last()).toContainText(/K Q J 9 2.*1NTSixteen/);
  await go('The lesson');
  await table.button('Share').click();
  const link = await page.getByRole('textbox', { name: "The lesson's link" }).inputValue();

  const context = await browser.newContext();
  const host = hostKind === 'server' ? serverHost(server.url) : await siteHost(context, site.url(PLAIN_HOST));
  const pupil = new Table(await context.newPage(), host);
  await pupil.page.goto(link);
  await expect(pupil.page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await pupil.button('Start the lesson').click();
  const words = pupil.page.getByRole('region', { name: 'Lesson' });
  await expect(words).toContainText(`Typed just before a reload.Your call? ${MARKUP}`);
  await pupil.makeCall('1NT');
  await expect(words).toContainText('Sixteen points, balanced.');
  expect((await pupil.ask('listDrafts')).drafts).toEqual([]);
  await context.close();
});

test('typing outlasts a lost connection, a closed tab, and an edit on another device @one-host', async ({
  page,
  table,
  context,
}) => {
  await table.visit('/teach');
  await table.button('New lesson').click();
  await page.getByLabel('Title').fill('Finesses');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const draft = await table.ask('getDraft', { draft_id: page.url().split('/').at(-1) });
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByLabel('Title')).toHaveValue('Finesses');

  await context.route('**/api/save-draft', (route) => route.abort());
  await second.getByRole('textbox', { name: 'Page 1' }).fill('Typed in the second tab.');
  await expect(page.getByRole('textbox', { name: 'Page 1' })).toHaveValue('Typed in the second tab.');
  await expect(second.getByText('This device is keeping your changes')).toBeVisible();
  const revision = [...draft.revision, { id: 'laptop', edits: 1 }];
  await table.ask('saveDraft', { ...draft, revision, lesson: { ...draft.lesson, pages: ['Typed on a laptop.'] } });
  await second.close();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Page 1' })).toHaveValue('Typed in the second tab.');

  await context.unrouteAll();
  await expect(page.getByText('both versions are now in your lessons')).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Finesses (second version)');
  await page.getByRole('link', { name: 'Your lessons' }).click();
  await table.button('Delete Finesses (second version)').click();
  await table.button('Delete it').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open Finesses' }).click();
  await expect(page.getByRole('textbox', { name: 'Page 1' })).toHaveValue('Typed on a laptop.');
});
