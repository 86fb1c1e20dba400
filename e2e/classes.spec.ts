import { LESSON } from '../packages/lessons/test/sample.ts';
import { playFirstBoard, savedBy } from './support/pupil.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, Table, test } from './support/table.ts';

test("a teacher sets a class and watches it, and its pupils see neither the grid nor one another's games", async ({
  browser,
  host,
  page,
  table,
}) => {
  test.slow();
  async function onPhone(link: string): Promise<Table> {
    const phone = new Table(await browser.newPage({ viewport: { width: 390, height: 844 } }), host);
    await phone.hurry();
    await phone.page.goto(link);
    return phone;
  }
  async function linkBehind(button: string): Promise<string> {
    await table.button(button).click();
    const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
    await table.button('Close').click();
    return link;
  }
  async function join(pupil: Table, name: string): Promise<void> {
    await pupil.page.getByLabel('Your name').fill(name);
    await pupil.button('Join the class').click();
  }

  const [draft_id, id] = [crypto.randomUUID(), crypto.randomUUID()];
  await table.ask('saveDraft', { draft_id, revision: [{ id, edits: 1 }], lesson: LESSON });
  await table.visit(`/teach/${draft_id}`);
  await table.button('Set as a class').click();
  await page.getByLabel("The class's name").fill('Tuesday');
  await table.button('Set the class').click();
  const [pupilsLink, teachersLink] = [await linkBehind('Pupils’ link'), await linkBehind('Teacher’s link')];

  const [ann, ben] = [await onPhone(`${pupilsLink}.`), await onPhone(pupilsLink)];
  await join(ann, 'Ann');
  await playFirstBoard(ann, 'SA');
  await join(ben, 'ann');
  await expect(ben.page.getByRole('alert')).toContainText('already has that name');
  await expectAccessible(ben.page);
  await join(ben, '=1+1');
  const row = (name: string) => page.getByRole('row').filter({ hasText: name });
  await expect(row('=1+1')).toContainText('In play');
  await expect(row('Ann')).toContainText(/3NT S −\d.*✓1NT✗♠A/);

  await ben.page.goto(ann.page.url());
  await expect(ben.page.getByText('This game is not here')).toBeVisible();
  for (const address of [page.url(), `${page.url()}/1/1`, teachersLink.slice(0, -1)]) {
    await ben.page.goto(address);
    await expect(ben.page.getByText('Only the teacher sees this.')).toBeVisible();
  }
  await ben.page.goto(pupilsLink);
  await ben.page.getByRole('link', { name: 'Carry on' }).click();
  await playFirstBoard(ben, 'S3');
  await ben.button('Class').click();
  await expect(ben.page.getByRole('table', { name: 'Traveller' }).getByRole('rowheader')).toHaveCount(2);

  await expect(page.getByRole('region', { name: 'Commonest mistakes' })).toContainText('1 of 2 pupilsDo you win it?');
  await expect(row('Ann')).toContainText(/error/);
  await expectAccessible(page);
  expect(await savedBy(table, 'Save as CSV')).toContain(`\r\n"'=1+1",1,"3NT","S",`);

  const elsewhere = await onPhone(teachersLink);
  await elsewhere.page.getByRole('link', { name: 'Ann' }).first().click();
  await elsewhere.page.reload();
  await expect(elsewhere.page.getByRole('region', { name: 'How the pupil did' })).toContainText('Chose ♠A.');
  expect(elsewhere.page.url()).not.toContain('#');

  await table.visit('/teach');
  await page.getByRole('link', { name: 'Results of Tuesday: Holding up' }).click();
  await table.button('=1+1').click();
  await table.button('Remove').click();
  await expect(row('=1+1')).toHaveCount(0);
  await table.button('Delete the class').click();
  await table.button('Delete it').click();
  await expect(page.getByText('open a lesson and set it as a class')).toBeVisible();
  for (const each of [ann, ben, elsewhere]) await each.page.close();
});
