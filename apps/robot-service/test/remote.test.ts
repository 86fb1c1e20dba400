import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  afterMove,
  askStrategy,
  botContext,
  chooserOf,
  parseDeal,
  phaseOf,
  seatView,
  seededRandom,
} from '@tenace/domain';
import { RemoteBotStrategy, ThreadPool } from '@tenace/node';
import { dealBoard, TimeoutError, withTimeout } from '@tenace/table';
import { localStrategies } from '@tenace/tasks';
import { pino } from 'pino';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { firstLegal, setUp } from '../../../packages/table/test/helpers.ts';
import { startRobotService } from '../src/index.ts';

const pool = new ThreadPool({ threads: 1 });
const local = localStrategies(pool);
const responder = { threads: pool, strategy: 'baseline', defaults: {} };
const service = await startRobotService({ host: '127.0.0.1', port: 0, responder, log: pino({ level: 'silent' }) });
afterAll(() => service.close().then(() => pool.close()));

const BOARD = dealBoard(1, 3, seededRandom(0));
const requestAt = (board, extra = {}) => ({ ...seatView(board, chooserOf(board)), scoring: 'imps', seed: 9, ...extra });

describe('the robot service', () => {
  it.each(Object.keys(local))('moves as the local %s does, given a seed and a sample count', async (name) => {
    const remote = new RemoteBotStrategy(service.url, name);
    let board = BOARD;
    while (phaseOf(board) !== 'finished') {
      const request = requestAt(board, { samples: 3, scoring: 'rubber', partScore: { NS: 60, EW: 40 } });
      const move = await askStrategy(local[name], botContext(request));
      expect(await askStrategy(remote, botContext(request))).toBe(move);
      board = afterMove(board, move);
    }
    expect(board.played).toHaveLength(52);
  });

  it('judges a call as the local expert does, whatever the hidden cards', async () => {
    const auction = ['1C', 'Pass', '1D', '1S', '2C', '3S', '4C'];
    const others = ['8.AQ5.K3.AQJT853', 'KJ953.J73.65.972', '64.964.QJT84.K64'];
    for (const hidden of [others, others.toReversed()]) {
      const board = { ...BOARD, dealer: 'N', auction, deal: parseDeal(`N:${hidden.join(' ')} AQT72.KT82.A972.`) };
      const context = botContext(requestAt(board, { samples: 48 }));
      const robots = [local.baseline, local.expert, new RemoteBotStrategy(service.url, 'expert')];
      expect(await Promise.all(robots.map((robot) => askStrategy(robot, context)))).toEqual(['Pass', '4S', '4S']);
    }
  });

  it('is healthy, and refuses a bad request with its cause', async () => {
    expect((await fetch(`${service.url}/health`)).status).toBe(200);
    const reply = await fetch(`${service.url}/move`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{}',
    });
    expect([reply.status, (await reply.json()).error]).toEqual([400, expect.stringContaining('"hand" is missing')]);
  });

  it.each([
    ['on a thread', local.expert],
    ['at the service', new RemoteBotStrategy(service.url, 'expert')],
  ])('has its only thread back after a timeout %s', async (_, strategy) => {
    const lead = { ...BOARD, auction: ['3NT', 'Pass', 'Pass', 'Pass'] };
    const run = vi.spyOn(pool, 'run');
    onTestFinished(() => run.mockRestore());
    const endless = (signal) => askStrategy(strategy, botContext(requestAt(lead, { samples: 10_000 }), signal));
    await expect(withTimeout(endless, 500)).rejects.toThrow(TimeoutError);
    await vi.waitFor(() => expect(run.mock.calls[0][2].signal.aborted).toBe(true), { timeout: 30_000 });
    expect(BOARD.deal.E).toContain(await askStrategy(local.expert, botContext(requestAt(lead, { samples: 1 }))));
  });
});

/** A service that answers its first request with `fault`, and passes from then on. */
async function faultyService(fault) {
  let requests = 0;
  const server = createServer((request, response) => {
    request.resume();
    if (requests++ === 0) fault(response);
    else response.end('{"call":"Pass"}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    strategy: new RemoteBotStrategy(`http://127.0.0.1:${server.address().port}`, 'expert'),
    requests: () => requests,
  };
}

describe('a faulty service', () => {
  it.each([
    ['hangs up', (response) => response.destroy(), /service failed/],
    ['fails', (response) => response.writeHead(500).end(), /status 500/],
    ['answers nonsense', (response) => response.end('<html>'), /not JSON/],
    ['answers with no move', (response) => response.end('{"call":7}'), /no move/],
    ['answers at length', (response) => response.end(' '.repeat(100_000)), /too long/],
    ['makes an illegal move', (response) => response.end('{"call":"XX"}'), /illegal/],
  ])('costs one logged fallback when it %s, and is asked again', async (_, fault, cause) => {
    const { strategy, requests } = await faultyService(fault);
    const { start, robots, tables, log } = setUp(strategy, { fallback: firstLegal });
    await start();
    await robots.idle();
    expect([(await tables.open('game')).version, requests()]).toEqual([2, 2]);
    expect(log.lines).toEqual([expect.stringMatching(cause)]);
  });

  it('is left alone for a while when it is slow, and then tried again', async () => {
    const timeout = new AbortController();
    const { strategy, requests } = await faultyService(() => timeout.abort(new TimeoutError()));
    const ask = (signal) => askStrategy(strategy, botContext(requestAt(BOARD), signal));
    await expect(ask(timeout.signal)).rejects.toThrow();
    await expect(ask()).rejects.toThrow(/too slow/);
    vi.setSystemTime(Date.now() + 10_000);
    onTestFinished(() => vi.useRealTimers());
    expect([await ask(), requests()]).toEqual(['Pass', 2]);
  });
});
