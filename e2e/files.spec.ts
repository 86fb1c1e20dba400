import { readFileSync } from 'node:fs';
import { expectNoAxeFaults } from './support/screen.ts';
import { expect, test } from './support/table.ts';

const quirk = (name: string) => readFileSync(`packages/formats/test/fixtures/quirks/${name}`, 'utf8');
const HOSTILE = '<img src=x onerror=alert(1)>';

test('a file is imported, stepped through and played', async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const match = quirk('two-rooms.lin').replace('N1', HOSTILE).replace('welcome', HOSTILE) + quirk('short-hand.lin');
  await table.visit('/');
  await page.getByRole('link', { name: 'Your own deals' }).click();
  await page.getByLabel('Choose a file').setInputFiles({ name: 'match.lin', mimeType: '', buffer: Buffer.from(match) });
  await expect(page.getByText('3 boards, 1 with a fault.')).toBeVisible();
  await expect(page.getByRole('listitem', { name: 'Board 5' })).toContainText('West has 12 cards');
  const openRoom = page.getByRole('listitem', { name: 'Board 17, open room' });
  await expect(openRoom).toContainText(HOSTILE);
  await expectNoAxeFaults(page);

  await openRoom.getByRole('link', { name: 'Step through' }).click();
  await expect(table.hand("North's")).toBeInViewport({ ratio: 1 });
  await table.button('Next').click();
  await page.keyboard.press('ArrowRight');
  await page.reload();
  await expect(page.getByRole('status')).toContainText(`host: ${HOSTILE}, all`);
  await page.keyboard.press('End');
  await expect(page.getByRole('status')).toContainText('4♠ N +1');
  await expect(page.locator('img')).toHaveCount(0);
  await expectNoAxeFaults(page);

  await table.button('Review').click();
  await expect(page.getByRole('heading', { name: 'Review of board 17' })).toBeVisible();
  await expect(table.hand("North's")).toContainText(HOSTILE);
  await page.goBack();

  await page.getByRole('link', { name: 'All boards' }).click();
  await page.getByRole('radio', { name: 'North' }).check();
  await openRoom.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { name: /^Board 17/ })).toBeVisible();
  expect(await table.state()).toMatchObject({
    user_position: 'N',
    auction: [],
    hands: { N: expect.arrayContaining(['SK', 'CT']) },
  });

  await page.goBack();
  await table.button('Play these boards against the recorded tables').click();
  await table.button('Take your seat').click();
  await expect(page.getByRole('heading', { name: /^Board 17/ })).toBeVisible();
  expect((await table.state()).user_position).toBe('N');
  await table.visit('/');
  await table.button('Options').click();
  await expect(page.getByRole('radio', { name: 'North' })).toBeChecked();
});

test('a deal is typed in, and exported as a link', { tag: '@one-host' }, async ({ page, table }) => {
  await table.visit('/deals');
  await table.button('Type a deal').click();
  await page.getByLabel("North's spades").fill('akqj1098765432');
  await page.getByLabel("East's hearts").fill('A K Q J 10 9 8 7 6 5 4 3 2');
  await page.getByLabel("South's diamonds").fill('AKQJT9876543');
  await table.button('Use this deal').click();
  await expect(page.getByRole('alert')).toContainText('South has 12 cards');
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await table.button('Type a deal').click();
  await page.getByLabel("South's diamonds").fill('♦AKQJxxxxxxxxx');
  await page.getByLabel("South's clubs").fill('None');
  await table.button('Use this deal').click();
  await table.button('Export all').click();
  await table.button('Link').click();
  await expect(page.getByLabel('A link to')).toHaveValue(/SHDCAKQJT98765432/);
  await table.button('Close').click();
  await table.button('Type a deal').click();
  await expect(page.getByLabel("North's spades")).toHaveValue('akqj1098765432');
  await table.button('Close').click();

  await table.button('Paste text or a link').click();
  await page.getByLabel('PBN, LIN').fill('[Board "1"]');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your deal', exact: true })).toBeVisible();
  await table.button('Paste text or a link').click();
  await expect(page.getByLabel('PBN, LIN')).toHaveValue('[Board "1"]');
});
