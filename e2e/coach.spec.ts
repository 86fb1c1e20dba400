import { KING_ONSIDE, SLAM, TO_THE_FINESSE } from '../packages/coach/test/boards.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const AT_THE_FINESSE = { deal: KING_ONSIDE, dealer: 'S', auction: SLAM.split(' '), play: TO_THE_FINESSE.split(' ') };

test('a misplayed card is found in the review, tried again, and practised', async ({ page, table }) => {
  const option = (card: string) => page.locator(`[data-option="${card}"]`);
  const attempt = page.getByRole('region', { name: 'Your try' });
  await table.open(AT_THE_FINESSE);
  await table.card('CA').click();
  await table.concede();
  await page.getByRole('link', { name: 'Review' }).click();

  await page.getByRole('button', { name: /Trick 2.*A Error/ }).click();
  await expect(attempt).toContainText('what do you play from North?');
  await expect(table.hand("West's")).not.toContainText('K');
  await option('C4').click();
  await expect(attempt).toContainText('There is a better card');
  await expect(page.getByRole('main')).not.toContainText('Finessing');
  await option('CQ').click();
  await expect(attempt).toContainText(/Yes\. Finessing the ♣Q makes 7NT on about \d+% of layouts/);
  await page.reload();
  await expect(attempt).toContainText('Yes. Finessing');
  await expect(attempt).not.toContainText('it cost');
  await expectAccessible(page);

  await table.button('See all the cards').click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Here it cost a trick');
  await expect(table.card('CQ')).toContainText('a best card, your side takes 13');
  await expect(page.getByRole('img', { name: /starts with 13 tricks/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: /to practise later/ }).click();
  await page.getByRole('button', { name: 'Declaring 7NT, trick 2' }).click();
  await option('CQ').click();
  await page.reload();
  await expect(option('CQ')).toHaveAttribute('aria-pressed', 'true');
  await table.button('Take it off the list').click();
  await expect(page.getByRole('heading', { name: 'Nothing to practise' })).toBeVisible();
  await expectAccessible(page);
});

test('a hint gives its reason, marks the board as assisted, and can be played', async ({ page, table }) => {
  await table.open(AT_THE_FINESSE);
  await expect(page.getByRole('main')).toContainText('SAYC');
  await expect(page.getByText('Assisted', { exact: true })).toHaveCount(0);
  await table.button('Hint').click();
  await expect(page.getByRole('dialog')).toContainText('Finessing the ♣Q makes 7NT');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: /^Play/ }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await table.state()).played).toContain('CQ');
});

test('a missed game is found in the review, tried again, and practised @one-host', async ({ page, table }) => {
  const attempt = page.getByRole('region', { name: 'Your try' });
  const deal = 'S:AKQJ85.K4.AQ8.72 4.T985.9642.K865 T92.A73.KJ75.943 763.QJ62.T3.AQJT';
  await table.open({ deal, dealer: 'S', auction: ['1S', 'Pass', '2S', 'Pass'] });
  await table.makeCall('Pass');
  await table.button('Start the play').click();
  await table.concede();
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Auction: Pass Error' }).click();
  await attempt.getByRole('button', { name: 'Show the answer' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/Passing loses about \d IMPs: 4♠ makes on/);
  await table.button('Next').click();
  await table.button('Next').click();
  await expect(page.getByRole('region', { name: 'The robot’s reason' })).toContainText('West’s call: Pass');

  await page.getByRole('link', { name: /to practise later/ }).click();
  await page.getByRole('button', { name: /Bidding, over 2/ }).click();
  await page.locator('[data-call="Pass"]').click();
  await expect(attempt).toContainText('The coach has another call in mind');
  await page.locator('[data-call="4S"]').click();
  await expect(attempt).toContainText('Yes. Passing loses');
  await table.button('Take it off the list').click();
  await expect(page.getByRole('heading', { name: 'Nothing to practise' })).toBeVisible();
});
