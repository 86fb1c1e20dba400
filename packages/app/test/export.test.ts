import { decodeText } from '@tenace/domain';
import { expect, test } from 'vitest';
import { eventually } from '../../../apps/server/test/databases.ts';
import { playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';
import { recordsOf } from '../../formats/test/helpers.ts';

const DEAL = 'N:K84.Q73.AJ62.Q95 T92.JT84.T95.K73 AQJ5.AK2.K83.JT4 763.965.Q74.A862';

async function playedAndExported(game) {
  const player = playerAt(await browserPlace());
  const bid = await player.settle(await player.act('makeCall', await player.start(game), { call: '1S' }));
  const { game_id } = await player.act('claim', bid, { tricks: 0 });
  await eventually(async () => expect((await player.state(bid)).running_score?.waiting ?? 0).toBe(0));
  return player.call('exportBoards', { game_id });
}

test("a duplicate game's PBN is Latin-1, with its date, its scoring and the other tables", async () => {
  const { type, bytes } = await playedAndExported({ mode: 'matchpoints', board: { deal: DEAL, dealer: 'S' } });
  expect(type).toMatch(/iso-8859-1/);
  const [record] = recordsOf(decodeText(bytes));
  expect(record).toMatchObject({
    date: expect.stringMatching(/^20\d\d\.\d\d\.\d\d$/),
    scoring: 'MP',
    alerts: [{ text: expect.stringMatching(/\d-\d/) }],
    results: [{ contract: '1S', ns: 'Robot and Player' }, ...Array(7).fill({ contract: '1C', score_ns: 70 })],
  });
});

test("a board played from a record is exported without that record's event, room, names or chat", async () => {
  const theirs = { event: 'Final', room: 'open', names: { S: 'Ann' }, comments: [{ after: 0, text: 'Welcome' }] };
  const { bytes } = await playedAndExported({ board: { deal: DEAL, dealer: 'S', ...theirs } });
  expect(decodeText(bytes)).toContain('[South "Player"]');
  expect(decodeText(bytes)).not.toMatch(/Final|Room|Welcome/);
});
