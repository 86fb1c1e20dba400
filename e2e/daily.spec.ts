import { expectAccessible, expectFit } from './support/screen.ts';
import { expect, Table, test } from './support/table.ts';

async function finishBoard(table: Table, game_id: string) {
  const state = await table.playElsewhere(game_id, ({ phase }) => phase === 'play');
  if (state.phase !== 'finished') await table.ask('claim', { game_id, version: state.version, tricks: 0 });
}

test("today's boards are played once, against a server's other players", async ({ table, page, browser, hostKind }) => {
  await table.hurry();
  await table.visit('/');
  const entry = page.getByRole('link', { name: "Today's boards" });
  await expect(page.getByRole('link', { name: 'History' })).toBeVisible();
  if (hostKind === 'site') {
    await expect(entry).toHaveCount(0);
    await table.visit('/today');
    return expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  }

  const rival = new Table(await browser.newPage(), table.host);
  await rival.ask('player', { name: '<b>Mary</b>' });
  await finishBoard(rival, (await rival.ask('startDaily')).game_id);
  await rival.page.close();

  await entry.click();
  await expect(table.button("Play today's boards")).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await table.button("Play today's boards").dblclick();
  await expect(table.button('Matchpoints, 1 of 8 No score yet')).toBeVisible();
  const { game_id } = await table.state();
  await table.visit('/today');
  await page.getByRole('link', { name: 'Carry on' }).click();
  await expect(page).toHaveURL(new RegExp(game_id));

  await finishBoard(table, game_id);
  await page.reload();
  await expect(page.getByRole('table', { name: 'Traveller' })).toContainText('<b>Mary</b>');
  await expect(table.button('Replay')).toHaveCount(0);
  await expectFit(page);
  await page.getByRole('link', { name: 'Standings' }).click();
  await expect(page.getByRole('row', { name: /<b>Mary<\/b>/ })).toBeVisible();
  await expect(page.getByText('Others see you as Player 2.')).toBeVisible();
  await expectAccessible(page);
});
