import { Refused } from '@tenace/api';
import { expect, test } from 'vitest';
import { eventually } from '../../../apps/server/test/databases.ts';
import { NEVER, playerAt, TWO_TRICKS } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';

const ON_LEAD = { board: { ...TWO_TRICKS, play: [], tricks: null } };

test('input is checked as a server checks it, and every failure is a refusal that survives being copied', async () => {
  const player = playerAt(await browserPlace());
  const state = await player.start(ON_LEAD);
  const refusalOf = (asking) => asking.catch((error) => Refused.from(structuredClone(error.data)).body);
  expect(await refusalOf(player.act('makeCall', state))).toEqual({ code: 'malformed', error: '"call" is missing.' });
  expect(await refusalOf(player.call('player', {}))).toMatchObject({ code: 'needs-server' });
  expect(await refusalOf(player.act('claim', state, { tricks: 13 }))).toMatchObject({
    code: 'claim-refused',
    layouts: expect.any(Array),
  });
  expect(await player.state(state)).toEqual(state);
});

test('a fault is logged, and the player does not read its words', async () => {
  const player = playerAt(await browserPlace(), {
    runners: { table: { run: () => Promise.reject(new Error('Oops')) } },
  });
  await expect(player.act('hint', await player.start(ON_LEAD))).rejects.toMatchObject({
    code: 'server-fault',
    message: 'Tenace could not do that. Please try again.',
  });
  expect(player.log.lines).toEqual(['An operation failed ']);
});

test('a caller can give up waiting', async () => {
  const player = playerAt(await browserPlace(), { runners: { table: NEVER } });
  const asking = player.call('hint', await player.start(ON_LEAD), { signal: AbortSignal.timeout(10) });
  await expect(asking).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('watching a game that is not there is a trouble', async () => {
  const { states, troubles } = playerAt(await browserPlace()).listen({ game_id: 'none' });
  await eventually(() => expect([states, troubles[0]?.code]).toEqual([[], 'no-such-game']));
});
