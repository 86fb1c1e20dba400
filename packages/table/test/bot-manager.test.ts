import { isUserTurn, legalMovesIn, seatOnTurn } from '@tenace/domain';
import { describe, expect, it, vi } from 'vitest';
import { makeCall, Tables, undo } from '../src/index.ts';
import { firstLegal, setUp, sleep, strategyOf } from './helpers.ts';
import { memoryStore } from './memory-store.ts';

const never = () => new Promise(() => {});
const force = (move) => () => ({ kind: 'move', move });

describe('the robot loop', () => {
  it("moves robots until it is the person's turn, and no further", async () => {
    const { start, robots, tables } = setUp(firstLegal);
    await start();
    await robots.idle();
    expect(await tables.open('game')).toMatchObject({ version: 2, state: { auction: ['Pass', 'Pass'] } });
  });

  it('waits in 4♠ by North with South to play', async () => {
    const { start, robots, tables } = setUp(firstLegal);
    await start({ auction: ['4S', 'Pass', 'Pass', 'Pass'] });
    await robots.idle();
    const { state } = await tables.open('game');
    expect([state.played.length, seatOnTurn(state), isUserTurn(state)]).toEqual([1, 'S', true]);
  });

  it("shows a robot declarer its own hand on dummy's turn, and a defender only dummy", async () => {
    const seen = [];
    const { start, robots } = setUp(
      strategyOf((context) => {
        seen.push([context.seat, context.hand, context.dummy]);
        return legalMovesIn(context)[0];
      }),
    );
    const { state } = await start({ auction: ['Pass', 'Pass', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'] });
    await robots.idle();
    expect(seen).toEqual([
      ['N', state.deal.N, null],
      ['W', state.deal.W, state.deal.E],
    ]);
  });

  it.each([
    ['this server', (tables) => tables],
    ['another server, unannounced', (_, store) => new Tables(store)],
  ])('drops a move made stale by %s, and the game still goes on', async (_, tablesOf) => {
    const asked = vi.fn(async ({ auction }) => {
      await sleep(100);
      return auction.length === 0 ? '7NT' : 'Pass';
    });
    const { start, robots, tables, store, log } = setUp(strategyOf(asked));
    const game = await start();
    await vi.waitFor(() => expect(asked).toHaveBeenCalled(), { interval: 1 });
    await tablesOf(tables, store).act(game, 0, force('1C'));
    await robots.idle();
    expect((await tables.open('game')).state.auction).toEqual(['1C', 'Pass']);
    expect(log.lines).toEqual([expect.stringContaining('stale')]);
  });

  it('never makes one game wait for another', async () => {
    const { start, robots, tables } = setUp(
      strategyOf(({ vul }) => (vul === 'All' ? never() : 'Pass')),
      { timeoutMs: 60_000 },
    );
    await start({ id: 'slow', vul: 'All' });
    await start({ id: 'quick' });
    await vi.waitFor(async () => expect((await tables.open('quick')).version).toBe(2));
    await robots.stop();
    expect((await tables.open('slow')).version).toBe(0);
  });

  it('tries again when the store fails', async () => {
    let failures = 2;
    const store = memoryStore(async (operation) => {
      if (operation === 'append' && failures-- > 0) throw new Error('disk full');
    });
    const { start, robots, tables, log } = setUp(firstLegal, { store, retryMs: 1 });
    await start();
    await robots.idle();
    expect((await tables.open('game')).version).toBe(2);
    expect(log.lines).toHaveLength(1);
  });
});

describe('a robot that fails', () => {
  const FAILURES = [
    ['runs out of time', never, /No answer in 20 ms/],
    ['throws', () => Promise.reject(new Error('broken')), /broken/],
    ['makes an illegal move', () => 'XX', /"XX" is illegal/],
    ['answers nonsense', () => undefined, /illegal/],
  ];

  it.each(FAILURES)('is logged and replaced by the fallback when it %s', async (_, move, cause) => {
    const { start, robots, tables, log } = setUp(strategyOf(move), { fallback: strategyOf(() => '2H'), timeoutMs: 20 });
    await start({ seat: 'E' });
    await robots.idle();
    expect((await tables.open('game')).state).toMatchObject({
      auction: ['2H'],
      fallbackMoves: [{ step: 0, by: 'baseline' }],
    });
    expect(log.lines).toEqual([expect.stringMatching(cause)]);
  });

  it.each(FAILURES.slice(1))('moves at random when the fallback also %s', async (_, move) => {
    const { start, robots, tables, log } = setUp(strategyOf(move), { fallback: strategyOf(move), timeoutMs: 20 });
    await start({ seat: 'E' });
    await robots.idle();
    expect((await tables.open('game')).state).toMatchObject({
      auction: [expect.stringMatching(/^(Pass|\d)/)],
      fallbackMoves: [{ step: 0, by: 'random' }],
    });
    expect(log.lines).toHaveLength(2);
  });

  it.each([
    ['an Expert', true],
    ['the fallback itself', false],
  ])('never moves at random for lack of time, when it is %s', async (_, isReplaced) => {
    let asked = 0;
    const fallback = strategyOf(() => (++asked < 3 ? never() : '2H'));
    const { start, robots, tables } = setUp(isReplaced ? strategyOf(never) : fallback, { fallback, timeoutMs: 1 });
    await start({ seat: 'E' });
    await robots.idle();
    const { auction, fallbackMoves } = (await tables.open('game')).state;
    expect([auction, fallbackMoves]).toEqual([['2H'], isReplaced ? [{ step: 0, by: 'baseline' }] : undefined]);
  });

  it('is no longer marked once its move is taken back, and is again when that move is repeated', async () => {
    const failsOnce = strategyOf(vi.fn(() => 'Pass').mockRejectedValueOnce(new Error('broken')));
    const { start, robots, tables } = setUp(failsOnce, { fallback: strategyOf(() => '2H') });
    const heard = vi.fn();
    robots.onFallback(heard);
    let game = await start({ seat: 'N' });
    for (let round = 0; round < 2; round++) {
      await tables.act(game, game.version, makeCall('1C'));
      await robots.idle();
      game = await tables.open('game');
      expect(game.state).toMatchObject({
        auction: ['1C', '2H', 'Pass', 'Pass'],
        fallbackMoves: [{ step: 1, by: 'baseline' }],
      });
      ({ game } = await undo(tables, game, game.version));
      expect(game.state.fallbackMoves).toBeUndefined();
    }
    expect(heard).toHaveBeenCalledOnce();
  });

  it('has its work aborted by a timeout', async () => {
    const signals = [];
    const { start, robots } = setUp(
      strategyOf(({ signal }) => signals.push(signal) && never()),
      { timeoutMs: 5 },
    );
    await start({ seat: 'E' });
    await robots.idle();
    expect(signals.map((signal) => signal.aborted)).toEqual([true]);
  });
});
