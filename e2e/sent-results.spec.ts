import { packedLesson } from '../packages/lessons/src/index.ts';
import { LESSON } from '../packages/lessons/test/sample.ts';
import { playFirstBoard, savedBy } from './support/pupil.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, Table, test } from './support/table.ts';

test('a pupil sends results as a link and as a file, and the teacher opens them into one grid', async ({
  browser,
  host,
  page,
  table,
}) => {
  const pupil = new Table(await browser.newPage({ viewport: { width: 390, height: 844 } }), host);
  await pupil.hurry();
  await pupil.visit(`/lesson/${await packedLesson(LESSON)}`);
  await pupil.button('Start the lesson').click();
  await playFirstBoard(pupil, 'SA');
  await pupil.page.goto(`${pupil.page.url()}/summary`);
  await pupil.page.getByLabel('Your name').fill('Ann');
  await pupil.button('Send your results').click();
  const link = await pupil.page.getByRole('textbox', { name: 'The link to your results' }).inputValue();
  const file = await savedBy(pupil, 'Save as a file');
  await pupil.page.close();

  for (const [bad, why] of [
    [link.slice(0, -20), /cut short/],
    [link.replace('/sent/1.', '/sent/2.'), /newer Tenace/],
  ] as const) {
    await page.goto(bad);
    await expect(page.getByText(why)).toBeVisible();
  }
  await page.goto(link);
  const rows = page.getByRole('table', { name: 'Pupils by boards' }).locator('tbody tr');
  await expect(rows).toHaveText([/^Ann3NT S −\d.*✓1NT✗♠A.*error/]);

  const another = JSON.stringify({ ...JSON.parse(file), name: '=1+1', game_id: 'another' });
  const files = Object.entries({ again: file, cut: file.slice(0, -9), another });
  await page
    .getByLabel('Open pupils’ files')
    .setInputFiles(files.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
  await expect(page.getByRole('alert')).toContainText('cut: Those results are damaged');
  await page.reload();
  await expect(rows).toHaveText([/^=1\+1/, /^Ann/]);
  await expect(page.getByRole('region', { name: 'Commonest mistakes' })).toContainText('2 of 2 pupils');
  await expectAccessible(page);
  expect(await savedBy(table, 'Save as CSV')).toContain(`\r\n"'=1+1",1,"3NT","S",`);

  await table.visit('/teach');
  await page.getByRole('link', { name: 'Results of Holding up' }).click();
  await rows.last().getByRole('link').click();
  await expect(page.getByRole('region', { name: 'How the pupil did' })).toContainText('Chose ♠A.');
  await page.getByRole('link', { name: 'Close' }).click();
  await table.button('Clear the grid').click();
  await table.button('Clear it').click();
  await expect(page.getByRole('heading', { name: 'Your pupils’ results' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Results/ })).toHaveCount(0);
});
