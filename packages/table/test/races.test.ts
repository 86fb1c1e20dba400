import {
  afterMove,
  isRobotTurn,
  isUserTurn,
  legalCards,
  phaseOf,
  randomItem,
  SEATS,
  seatOnTurn,
  seededRandom,
  validateMove,
} from '@tenace/domain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeCall, playCard, undo } from '../src/index.ts';
import { casualCall, casualMove, setUp, sleep, strategyOf } from './helpers.ts';
import { memoryStore } from './memory-store.ts';

const tick = () => new Promise(setImmediate);

function unreliableRobot(random) {
  return strategyOf(async (context) => {
    const luck = random();
    if (luck < 0.03) await sleep(10);
    else if (luck < 0.1) throw new Error('broken');
    else if (luck < 0.2) return randomItem(['XX', 'SA', '1C', null], random);
    else if (luck < 0.6) await tick();
    return casualMove(context);
  });
}

const personsMove = ({ state }, random) =>
  phaseOf(state) === 'bidding'
    ? makeCall(casualCall(state.auction, random))
    : playCard(seatOnTurn(state), randomItem(legalCards(state), random));

it('loses, doubles and stalls no move, and no robot moves for the person, whatever the robots and the store do', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(...SEATS), async (seed, seat) => {
      const random = seededRandom(seed);
      const store = memoryStore(async () => void (random() < 0.4 && (await tick())));
      const { start, robots, tables } = setUp(unreliableRobot(random), {
        store,
        timeoutMs: 3,
        fallback: unreliableRobot(random),
      });
      const first = await start({ seat, seed });
      const acknowledged = new Map();

      for (let game = first; phaseOf(game.state) !== 'finished'; game = await tables.open('game')) {
        const undoing = random() < 0.1;
        // An impatient person taps twice, and sometimes out of turn.
        const tap = () =>
          undoing ? undo(tables, game, game.version) : tables.act(game, game.version, personsMove(game, random));
        const accepted = (await Promise.all([tap(), tap()])).filter((outcome) => outcome.valid);
        expect(accepted).toHaveLength(Number(undoing ? game.history.decisions.length > 0 : isUserTurn(game.state)));
        for (const outcome of accepted) acknowledged.set(outcome.game.version, outcome.game.state);
        if (random() < 0.5) await tick();
        else {
          await robots.idle();
          expect(isRobotTurn((await tables.open('game')).state)).toBe(false);
        }
      }

      let { state } = first;
      const decisions = [];
      for (const [index, { kind, move, by }] of store.logOf('game').entries()) {
        expect(acknowledged.has(index + 1)).toBe(kind === 'undo' || isUserTurn(state));
        if (kind === 'undo') state = { ...decisions.pop(), assisted: true };
        else {
          expect(validateMove(state, move).valid).toBe(true);
          if (isUserTurn(state)) decisions.push(state);
          const step = state.auction.length + state.played.length;
          if (by) state = { ...state, fallbackMoves: [...(state.fallbackMoves ?? []), { step, by }] };
          state = afterMove(state, move);
        }
        if (acknowledged.has(index + 1)) expect(state).toEqual(acknowledged.get(index + 1));
      }
      expect(phaseOf(state)).toBe('finished');
    }),
    { numRuns: 40 },
  );
});
