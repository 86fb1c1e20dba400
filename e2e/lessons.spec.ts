import { packedLesson } from '../packages/lessons/src/index.ts';
import { LESSON } from '../packages/lessons/test/sample.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

test('a pupil opens a link on a phone, answers, tries again, and reads the summary', async ({
  page,
  table,
  hostKind,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.hurry();
  const name =
    hostKind === 'site' ? await packedLesson(LESSON) : (await table.ask('shareLesson', { lesson: LESSON })).lesson_id;
  await table.visit(`/lesson/${name.slice(0, -9)}`);
  await expect(page.getByText(/cut short/)).toBeVisible();
  await table.visit(`/lesson/${name}`);
  await expect(page.getByText('An ace can <b>wait</b>.')).toBeVisible();
  await table.button('Start the lesson').click();

  const words = page.getByRole('region', { name: 'Lesson' });
  await expect(words).toContainText('What do you open?');
  await expect(table.button('Hint')).toBeDisabled();
  await table.makeCall('1C');
  await expect(words).toContainText('The answer is 1NT.Sixteen points');
  await expectAccessible(page);
  await table.button('Try again').click();
  await table.makeCall('1NT');
  await table.button('Go on').click();
  await table.makeCall('Pass');
  await table.button('Start the play').click();
  await table.card('S5').click();
  await expect(words).toContainText('Do you win it?');
  await page.reload();
  await expect(words).toContainText('Do you win it?');
  await expect(words).not.toContainText('Hold up');
  await table.card('S3').click();
  await expect(words).toContainText('Hold up the ace.');
  await expect(table.trick()).toHaveCount(4);
  await table.button('Go on').click();
  await table.concede();
  await expect(words).toContainText('East had no spade left');
  await page.getByRole('button', { name: 'Next board' }).click();
  await expect(words).toContainText('What do you lead?');
  await table.concede();
  await page.getByRole('link', { name: 'Summary' }).click();
  await expect(page.getByText('You answered 1 of 3 questions correctly the first time.')).toBeVisible();
  await expectAccessible(page);
  await table.visit(`/lesson/${name}`);
  await expect(page.getByText('You have finished this lesson.')).toBeVisible();
});
