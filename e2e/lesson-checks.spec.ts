import { randomUUID } from 'node:crypto';
import { BLANK_LESSON, BLANK_SCRIPT } from '../packages/lessons/src/index.ts';
import { expectAccessible } from './support/screen.ts';
import { expect, test } from './support/table.ts';

// Hearts are 4–4, so South need not hold up a second time.
const HOLD_UP = {
  ...BLANK_SCRIPT,
  deal: 'N:K42.73.QJT93.Q54 T76.Q952.A5.J976 AQ3.A64.K82.AK32 J985.KJT8.764.T8',
  dealer: 'S',
  vul: 'None',
  auction: ['2NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'],
  play: ['HJ', 'H3', 'HQ', 'H4', 'H9', 'H6'],
  questions: [{ step: 11, prompt: 'Do you win it?', accept: [], reason: '' }],
};

test('a teacher is told that a wrong line succeeds, takes the swap, and can undo it', async ({ page, table }) => {
  await table.visit('/teach');
  const lesson = { ...BLANK_LESSON, title: 'Holding up', boards: [HOLD_UP] };
  const revision = [{ id: randomUUID(), edits: 1 }];
  const { draft_id } = await table.ask('saveDraft', { draft_id: randomUUID(), revision, lesson });
  await table.visit(`/teach/${draft_id}/boards/1/check`);
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText(/Trick 2\. The ♥.?A is marked wrong, but as the cards lie it makes 3NT too\./);
  await expectAccessible(page);
  await checks.getByRole('button', { name: /^Swap/ }).click();
  await expect(checks).toContainText('No warnings');
  await table.button('Undo').click();
  await expect(checks).toContainText('1 warning');
});
