import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable, Writable } from 'node:stream';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newestWriter } from '../src/limits/newest-writer.ts';
import { accepted, clientOf } from './client.ts';
import { metricOf } from './metrics.ts';
import { MIXED_DEAL, testServer } from './test-server.ts';

const PATIENTLY = { timeout: 30_000 };
const HOUR = 3_600_000;
const ON_LEAD = { deal: MIXED_DEAL, dealer: 'E', auction: ['1NT', 'Pass', 'Pass', 'Pass'] };

async function serverWith(limits = {}, options = {}) {
  const server = await testServer(undefined, { limits, ...options });
  onTestFinished(() => server.close());
  return server.url;
}

const times = (count, work) => Promise.all(Array.from({ length: count }, work));

function expectRefusal({ status, headers, body }, code) {
  expect([status, body]).toEqual([429, { code, error: expect.stringMatching(/\.$/) }]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
}

it('refuses nothing to a class of thirty at one address, nor to a program that starts hundreds of games', async () => {
  const url = await serverWith();
  await times(30, async () => {
    const pupil = clientOf(url);
    const game = await pupil.start();
    const events = await pupil.listen(game);
    expect(events.headers.get('content-type')).toBe('text/event-stream');
    await pupil.move(game);
  });
  const program = clientOf(url);
  await program.start();
  await times(200, async () => accepted(await program.post('games', { seat: 'N' })));
});

it('past the rate, slows a program that waits for its answers, and refuses only a flood', async () => {
  const logged = [];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) });
  const url = await serverWith({ requests: 5, windowMs: HOUR, paced: 2, paceMs: 100 }, { log });
  const [flooder, neighbour] = [clientOf(url), clientOf(url)];
  for (const client of [flooder, neighbour]) accepted(await client.post('games'));
  for (let count = 0; count < 7; count++) accepted(await flooder.get('games'));
  const [flood] = await Promise.all([
    times(60, () => flooder.get('games')),
    times(5, async () => accepted(await neighbour.get('games'))),
  ]);
  expectRefusal(
    flood.find(({ status }) => status !== 200),
    'too-fast',
  );
  accepted(await flooder.get('games'));
  expect(logged.map(({ code }) => code)).toEqual(['too-fast']);
});

it('counts callers with made-up cookies together, by address', async () => {
  const url = await serverWith({ requests: 3, windowMs: HOUR, paced: 0 });
  const statuses = [];
  for (const letter of 'abcde') {
    const caller = Object.assign(clientOf(url), { cookie: `tenace_player=${letter.repeat(43)}` });
    statuses.push((await caller.get('games')).status);
  }
  expect(statuses).toEqual([200, 200, 200, 429, 429]);
  expect((await fetch(`${url}/health`)).status).toBe(200);
});

it("limits a player's streams, and frees each as it closes", async () => {
  const url = await serverWith({ streams: 2 });
  const [client, other] = [clientOf(url), clientOf(url)];
  const game = await client.start();
  const streams = [...(await times(2, () => client.listen(game))), await other.listen(await other.start())];
  expectRefusal(await client.get('events', { game_id: game.game_id }), 'too-many-streams');
  expect(await metricOf(url, 'tenace_event_streams')).toBe(3);
  await Promise.all(streams.map((stream) => stream.close()));
  await vi.waitFor(async () => expect(await metricOf(url, 'tenace_event_streams')).toBe(0), PATIENTLY);
  const again = await client.listen(game);
  await vi.waitFor(() => expect(again.states()).toEqual([game]), PATIENTLY);
});

it('counts no stream for a caller who hung up before it began', async () => {
  const url = await serverWith({ requests: 0, paceMs: 100 });
  const client = clientOf(url);
  const { game_id } = accepted(await client.post('games'));
  await client.send(`events?game_id=${game_id}`, { signal: AbortSignal.timeout(50) }).catch(() => {});
  // This is paced behind it.
  accepted(await client.get('games'));
  await vi.waitFor(async () => expect(await metricOf(url, 'tenace_event_streams')).toBe(0), PATIENTLY);
});

it("runs a few of a player's hints, queues some, and refuses the rest, while moves and other players go on", async () => {
  const jobs = [];
  const pool = { run: () => new Promise((finish) => jobs.push(finish)) };
  const url = await serverWith({ heavyRunning: 1, heavy: 3 }, { pool });
  const [client, other] = [clientOf(url), clientOf(url)];
  const [game, theirs] = [await client.start({ board: ON_LEAD }), await other.start({ board: ON_LEAD })];
  const hints = [times(3, () => client.act('hint', game)), other.act('hint', theirs)];
  await vi.waitFor(async () => expect(await metricOf(url, 'tenace_heavy_requests')).toBe(4), PATIENTLY);
  await vi.waitFor(() => expect(jobs).toHaveLength(2), PATIENTLY);
  expectRefusal(await client.act('hint', game), 'too-much-work');
  expectRefusal(await client.post('games', { practise: { convention: 'Stayman' } }), 'too-much-work');
  await client.move(game);
  for (const finish of jobs) finish({ card: 'S7', reason: 'Top of nothing.' });
  await Promise.all(hints);
  expect([jobs.length, await metricOf(url, 'tenace_heavy_requests')]).toEqual([2, 0]);
});

it("keeps a player's further reviews and other tables out of everyone's queue", async () => {
  const [reviewed, played] = [[], []];
  const holding = (tasks) => ({ run: (task) => new Promise(() => tasks.push(task)) });
  const url = await serverWith({}, { reviews: holding(reviewed), background: holding(played) });
  const [greedy, other] = [clientOf(url), clientOf(url)];
  for (const client of [greedy, greedy, greedy, other]) {
    const game = await client.start({ mode: 'matchpoints', board: ON_LEAD });
    const { game_id } = accepted(await client.act('claim', game, { tricks: 0 }));
    accepted(await client.get('review', { game_id, wait: 'false' }));
  }
  // A board that is conceded at once has two tasks to review, a call and the open cards; and it has seven other tables.
  await vi.waitFor(() => expect([reviewed.length, played.length]).toEqual([4 + 2, 16 + 7]), PATIENTLY);
});

it('counts a file from before it arrives until it is dealt with or abandoned', async () => {
  const url = await serverWith({ uploadBytes: 2 ** 20 });
  const client = clientOf(url);
  const file = await client.saveGames();
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port) });
  socket.write(
    `POST /api/open-games HTTP/1.1\r\nHost: ${host}\r\nContent-Type: text/plain\r\nContent-Length: ${2 ** 20}\r\n\r\n`,
  );
  await vi.waitFor(async () => expectRefusal(await client.openGames(file), 'too-much-work'), PATIENTLY);
  socket.destroy();
  await vi.waitFor(async () => accepted(await client.openGames(file)), PATIENTLY);
  for (const type of ['application/json', 'text/plain', 'text/html', 'image/png', 'application/octet-stream'])
    accepted(await client.openGames(file, type));
  expect(await client.openGames('')).toMatchObject({ status: 400, body: { code: 'bad-file' } });
});

it.each([
  ['open-games', 'x'.repeat(50 * 2 ** 20), '50 MB'],
  ['make-call', { padding: 'x'.repeat(2 ** 20) }, '1 MB'],
  ['games', { padding: 'x'.repeat(2 ** 20) }, '1 MB'],
  ['games', { boards: ['x'.repeat(4 * 2 ** 20)] }, '4 MB'],
])('refuses too large a body for %s, and names the limit', async (route, body, most) => {
  expect(await clientOf(await serverWith()).post(route, body)).toMatchObject({
    status: 413,
    body: { code: 'too-large', error: expect.stringContaining(most) },
  });
});

it('takes a file of unstated length as it does any other, up to the limit', async () => {
  const client = clientOf(await serverWith());
  const inParts = (parts) => client.send('open-games', { method: 'POST', duplex: 'half', body: Readable.from(parts) });
  const newer = ['{"format":"tenace-', 'games","version":999}'].map((part) => Buffer.from(part));
  expect((await inParts(newer)).body.error).toContain('saved by a newer Tenace');
  expect(await inParts(Array(51).fill(Buffer.alloc(2 ** 20)))).toMatchObject({
    status: 413,
    body: { error: expect.stringContaining('50 MB') },
  });
});

it('refuses a large body at once, and lets its sender finish', async () => {
  const { host, hostname, port } = new URL(await serverWith());
  const body = Buffer.alloc(8 * 2 ** 20);
  const socket = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
  const headers = `Host: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
  socket.write(`POST /api/games HTTP/1.1\r\n${headers}\r\nConnection: close\r\n\r\n`);
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  // A broken pipe would reject.
  await once(socket.end(body), 'close');
});

it('holds one state for a reader who has stopped, and sends the newest when they go on', () => {
  const [written, resume] = [[], []];
  const stream = new Writable({
    highWaterMark: 10,
    write(chunk, _, done) {
      written.push(Number(String(chunk)));
      resume.push(done);
    },
  });
  const send = newestWriter(stream, ({ version }) => String(version).padEnd(5));
  for (let version = 0; version <= 10_000; version++) send({ version });
  send({ version: 7 });
  expect(stream.writableLength).toBe(10);
  while (resume.length > 0) resume.shift()();
  expect(written).toEqual([0, 1, 10_000]);
});
