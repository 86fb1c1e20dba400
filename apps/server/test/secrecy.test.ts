import { formatHand, getPartner, PACK, parseDeal, randomItem, SEATS, seededRandom } from '@tenace/domain';
import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { casualCall, casualMove, strategyOf } from '../../../packages/table/test/helpers.ts';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

const server = await testServer(strategyOf(casualMove));
afterAll(() => server.close());

/** From the table rules as written, not from the code under test. */
function seatsInSight({ user_position: seat, declarer, played }) {
  if (played.length === 0) return [seat];
  return [seat, declarer === getPartner(seat) ? declarer : getPartner(declarer)];
}

function expectNoHiddenCard(body, state, deal, asked = '') {
  const known = new Set([...seatsInSight(state).flatMap((seat) => deal[seat]), ...state.played, asked]);
  const text = JSON.stringify(body);
  const written = [...text.matchAll(/"([SHDC][2-9TJQKA])"/g)].map(([, card]) => card);
  const shown = [...text.matchAll(/([♠♥♦♣])(10|[2-9JQKA])/g)].map(
    ([, suit, rank]) => 'SHDC'['♠♥♦♣'.indexOf(suit)] + rank.replace('10', 'T'),
  );
  expect([...written, ...shown].filter((card) => !known.has(card))).toEqual([]);
  expect(SEATS.filter((seat) => text.includes(formatHand(deal[seat])))).toEqual([]);
  expect(text).not.toContain('secret');
}

it('lets no reply, refusal or event hold a hidden card or the seed, and never stalls', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(...SEATS), async (seed, seat) => {
      const random = seededRandom(seed);
      const client = clientOf(server.url);
      let state = await client.start({ seat, seed: `secret-${seed}` });
      const events = await client.listen(state);
      const asides = [];
      while (state.phase !== 'finished') {
        const card = randomItem(
          PACK.filter((each) => !state.legal_cards.includes(each)),
          random,
        );
        asides.push([
          (await client.act('play-card', state, { position: randomItem(SEATS, random), card })).body,
          state,
          card,
        ]);
        if (random() < 0.2) asides.push([(await client.get('games')).body, state]);
        const moved =
          state.phase === 'bidding'
            ? accepted(await client.act('make-call', state, { call: casualCall(state.auction, random) }))
            : await client.move(state, random);
        state = await client.settle(moved);
      }
      await vi.waitFor(() => expect(events.states().at(-1)).toEqual(state));
      await events.close();

      const deal = parseDeal(state.deal);
      const inPlay = [...client.bodies, ...events.states()].filter((body) => body.phase && body.phase !== 'finished');
      expect(inPlay.length).toBeGreaterThan(0);
      for (const each of inPlay) expectNoHiddenCard(each, each, deal);
      for (const [body, then, card] of asides) expectNoHiddenCard(body, then, deal, card);
    }),
    { numRuns: 16 },
  );
});
