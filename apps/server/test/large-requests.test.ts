import { answeringBuiltInsHere } from '@tenace/tasks';
import { expect, test } from 'vitest';
import { accepted } from './client.ts';
import { newSqlite, opened, serverAt } from './databases.ts';
import { MIXED_DEAL } from './test-server.ts';

test('a body of 300,000 bad comments is refused before it is read to the end', async () => {
  const { client } = await serverAt(newSqlite());
  const { status, body } = await client.post('games', {
    board: { deal: MIXED_DEAL, comments: Array(300_000).fill({}) },
  });
  expect([status, body.error]).toEqual([400, 'A list in the JSON is too long: the most is 5000.']);
});

test('a list of thousands of games is sent in parts, and is whole', async () => {
  const place = newSqlite();
  const { client } = await serverAt(place);
  await client.start({ seat: 'N' });
  const db = await opened(place);
  const model = await db.selectFrom('games').selectAll().executeTakeFirst();
  const copies = Array.from({ length: 2500 }, (_, index) => ({ ...model, id: String(index) }));
  await db.insertInto('games').values(copies).execute();
  const reply = await client.get('games');
  expect([accepted(reply).games.length, reply.headers.get('content-length')]).toEqual([2501, null]);
  expect(accepted(await client.get('games', { skip: 2499, limit: 5 }))).toEqual({
    games: reply.body.games.slice(-2),
    more: false,
  });
});

test('a freak auction is explained on a thread, and an ordinary one on the spot', async () => {
  const runner = answeringBuiltInsHere({ run: async () => 'on a thread' });
  const bids = [1, 2, 3, 4, 5, 6, 7].flatMap((level) => ['C', 'D', 'H', 'S', 'NT'].map((strain) => level + strain));
  const ask = (auction) => runner.run('meanings', { dealer: 'N', vul: 'None', auction, next: [] });
  expect([await ask(bids), (await ask(['1C'])).auction.length]).toEqual(['on a thread', 1]);
});
