import { request } from 'node:http';
import { legalMovesIn } from '@tenace/domain';
import { among, jsonApp } from '@tenace/http';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { strategyOf } from '../../../packages/table/test/helpers.ts';
import { databaseProbe, healthRoutes } from '../src/monitoring/health.ts';
import { accepted, clientOf } from './client.ts';
import { metricOf, metricsOf } from './metrics.ts';
import { testServer } from './test-server.ts';

const PATIENTLY = { timeout: 30_000 };

async function serverWith(options = {}) {
  const server = await testServer(undefined, options);
  onTestFinished(() => server.close());
  return server.url;
}

/** `fetch` would not send these headers as given. The request itself always goes to the test's own server. */
const send = (url, headers, method = 'GET') =>
  new Promise((resolve, reject) => {
    request(url, { method, headers }, async (response) => {
      const text = (await response.toArray()).join('');
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on('error', reject)
      .end();
  });

it('says when the database fails or falls silent, and when it is back', async () => {
  let answer = async () => [];
  const query = { selectFrom: () => query, select: () => query, limit: () => query, execute: () => answer() };
  const app = jsonApp(pino({ level: 'silent' }));
  const isUp = databaseProbe(query);
  healthRoutes(app, isUp);
  const health = () => app.inject('/health').then((reply) => [reply.statusCode, reply.json()]);
  expect(await health()).toEqual([200, { status: 'ok' }]);
  answer = () => Promise.reject(new Error('gone'));
  expect(await health()).toMatchObject([503, { code: 'database-away' }]);

  let speak = () => {};
  answer = vi.fn(
    () =>
      new Promise((resolve) => {
        speak = resolve;
      }),
  );
  vi.useFakeTimers();
  const asked = Promise.all([isUp(), isUp()]);
  vi.runAllTimers().useRealTimers();
  expect([await asked, answer.mock.calls.length]).toEqual([[false, false], 1]);

  speak();
  answer = async () => [];
  expect(await health()).toEqual([200, { status: 'ok' }]);
});

it('says in the state and the metrics that a weaker robot moved', async () => {
  const broken = strategyOf(() => Promise.reject(new Error('broken')));
  const url = await serverWith({ robots: { strategies: { expert: broken }, fallback: strategyOf(() => 'Pass') } });
  const series = 'tenace_robot_fallbacks_total{strategy="expert",by="baseline"}';
  expect(await metricOf(url, series)).toBe(0);
  const client = clientOf(url);
  const state = await client.settle((await client.post('games', { strategy: 'expert' })).body);
  expect(state.fallback_moves).toEqual([0, 1].map((step) => ({ step, by: 'baseline' })));
  await vi.waitFor(async () => expect(await metricOf(url, series)).toBe(2), PATIENTLY);
});

it('measures play, under labels that no caller can add to', async () => {
  const url = await serverWith();
  const client = clientOf(url);
  const end = await client.playOut(await client.start({ strategy: 'baseline' }));
  for (const path of ['/api/made-up', '/made-up', '/api/games?made-up=1']) await fetch(url + path);
  expect(await metricsOf(url)).not.toMatch(new RegExp(`made-up|${end.game_id}`));
  const expected = {
    'tenace_requests_total{route="/api/make-call",status="200"}': 1,
    'tenace_requests_total{route="/*",status="404"}': 2,
    'tenace_request_seconds_count{route="/api/make-call"}': 1,
    'tenace_robot_wait_seconds_count{strategy="baseline"}': 3,
    tenace_game_changes_total: end.version + 1,
    tenace_games_in_memory: 1,
    tenace_database_up: 1,
  };
  for (const [series, value] of Object.entries(expected)) expect(await metricOf(url, series), series).toBe(value);
});

it('on stopping, ends streams, refuses newcomers, and answers the request under way', async () => {
  let letRobotsMove = () => {};
  const held = new Promise((resolve) => {
    letRobotsMove = resolve;
  });
  const server = await testServer(strategyOf((context) => held.then(() => legalMovesIn(context)[0])));
  const client = clientOf(server.url);
  const game = accepted(await client.post('games'));
  const events = await fetch(`${server.url}/api/events?game_id=${game.game_id}`, {
    headers: { cookie: client.cookie },
  });
  const waiting = request(`${server.url}/api/get-ai-play`, {
    method: 'POST',
    headers: { cookie: client.cookie, 'content-type': 'application/json', expect: '100-continue' },
  });
  const answered = new Promise((resolve, reject) => waiting.on('response', resolve).on('error', reject));
  await new Promise((resolve) => waiting.on('continue', resolve));

  const closed = server.close();
  // A stream that was cut, not ended, would reject.
  expect(await events.text()).toMatch(/^data: /);
  expect(await client.get('games')).toMatchObject({ status: 503, body: { code: 'stopping' } });
  expect((await fetch(`${server.url}/health`)).status).toBe(503);
  waiting.end(JSON.stringify({ game_id: game.game_id, version: 0, position: 'N' }));
  letRobotsMove();
  expect((await answered).statusCode).toBe(200);
  await closed;
});

describe('behind a proxy', () => {
  const publicUrl = new URL('https://bridge.example');
  const viaProxy = { host: 'bridge.example', origin: 'https://bridge.example' };

  it('answers to the public URL, and to no stranger', async () => {
    const url = await serverWith({ publicUrl });
    for (const [headers, status] of [
      [viaProxy, 200],
      [{ origin: 'https://bridge.example' }, 200],
      [{ ...viaProxy, origin: 'http://bridge.example' }, 403],
      [{ ...viaProxy, origin: 'https://bridge.example:8443' }, 403],
      [{ host: 'other.example', 'x-forwarded-host': 'bridge.example' }, 403],
    ]) {
      expect((await send(`${url}/api/games`, headers)).status, JSON.stringify(headers)).toBe(status);
    }
    expect((await send(`${url}/health`, { host: 'other.example' })).status).toBe(200);
  });

  it('makes links to it, and a Secure cookie only for HTTPS', async () => {
    const secure = await send(`${await serverWith({ publicUrl })}/api/player`, viaProxy, 'POST');
    expect(JSON.parse(secure.text).link).toMatch(/^https:\/\/bridge\.example\/player#/);
    expect(secure.headers['set-cookie'][0]).toMatch(/; Secure/);
    const plain = await send(`${await serverWith()}/api/player`, { 'x-forwarded-proto': 'https' }, 'POST');
    expect(plain.headers['set-cookie'][0]).not.toMatch(/Secure/);
  });

  it('keeps the metrics from whoever comes through it', async () => {
    const url = `${await serverWith({ publicUrl })}/metrics`;
    for (const headers of [{ host: 'bridge.example' }, { 'x-forwarded-for': '127.0.0.1' }, { forwarded: 'for=x' }]) {
      expect((await send(url, headers)).status).toBe(403);
    }
    expect((await send(url, {})).status).toBe(200);
  });

  it.each([
    [undefined, '127.0.0.1'],
    [['192.0.2.0/24'], '127.0.0.1'],
    [['127.0.0.1'], '203.0.113.2'],
  ])('trusting %j, takes the address to be %s', async (proxies, ip) => {
    const logged = [];
    const log = pino({ level: 'debug' }, { write: (line) => logged.push(JSON.parse(line)) });
    const url = await serverWith({ log, isProxy: proxies && among(proxies) });
    await send(`${url}/api/games`, { 'x-forwarded-for': '203.0.113.1, 203.0.113.2' });
    await vi.waitFor(() => expect(logged.at(-1)).toMatchObject({ route: '/api/games', ip }), PATIENTLY);
  });

  it('reads addresses and ranges, and names a bad one', () => {
    const listed = among(['10.0.0.0/8', '::1']);
    const addresses = ['10.1.2.3', '::ffff:10.1.2.3', '::1', '11.0.0.1', 'unknown', undefined];
    expect(addresses.map(listed)).toEqual([true, true, true, false, false, false]);
    for (const bad of ['nginx', '10.0.0.0/33', '10.0.0.0/', ''])
      expect(() => among([bad])).toThrow(`"${bad}" is neither`);
  });
});
