// Many tables on one real `tenace serve`, on loopback. Each player listens for events and moves every two seconds.
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { PlayState } from '@tenace/api';
import { type Random, randomItem, seededRandom } from '@tenace/domain';
import { Server } from '../e2e/support/server.ts';
import { percentile, reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: {
    tables: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '60' },
    strategy: { type: 'string', default: 'baseline' },
  },
});

const MOVE_MS = 2000;
const ARRIVAL_MS = 20;
const GIVE_UP_MS = 30_000;
const STEPS = 10;

const tables = Math.min(Number(options.tables), 5000);
const seconds = Math.min(Number(options.seconds), 3600);
const start = performance.now() + tables * ARRIVAL_MS + 2 * MOVE_MS;
const end = start + 1000 * seconds;
const server = new Server();
/** For the answer to each move, by the tenth of the run in which each was due. */
const waitsByStep: number[][] = Array.from({ length: STEPS }, () => []);
const robotWaits: number[] = [];
const faults: string[] = [];

class Player {
  readonly #agent: Agent = new Agent({ keepAlive: true });
  readonly #random: Random;
  #cookie: string = '';
  #state: PlayState | undefined;
  #heardAt: number = 0;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  async play(): Promise<void> {
    const { game_id } = await this.#post('games', { strategy: options.strategy });
    request(
      `${server.url}/api/events?game_id=${game_id}`,
      { agent: this.#agent, headers: { cookie: this.#cookie } },
      (events) => {
        if (events.statusCode !== 200) faults.push(`events answered ${events.statusCode}`);
        const lines = createInterface(events).on('error', () => {});
        lines.on('line', (line) => line.startsWith('data:') && this.#hear(JSON.parse(line.slice(5))));
      },
    )
      .on('error', () => {})
      .end();
    // Waits count from when a move was due, so a slow server cannot hide by slowing the players.
    for (let due = performance.now() + this.#random() * MOVE_MS; due < end; due += MOVE_MS) {
      await sleep(Math.max(0, due - performance.now()));
      const moved = await this.#move(this.#state as PlayState);
      if (moved && due >= start)
        waitsByStep[Math.floor((STEPS * (due - start)) / (end - start))]?.push(performance.now() - due);
    }
    if (performance.now() - this.#heardAt > GIVE_UP_MS) faults.push('a game stalled');
    this.#agent.destroy();
  }

  #move({ game_id, version, phase, is_user_turn, legal_cards, next_to_play }: PlayState): Promise<PlayState> | null {
    if (phase === 'finished') return this.#post('next-board', { game_id, version });
    if (!is_user_turn) return null;
    if (phase === 'bidding') return this.#post('make-call', { game_id, version, call: 'Pass' });
    return this.#post('play-card', {
      game_id,
      version,
      position: next_to_play,
      card: randomItem(legal_cards, this.#random),
    });
  }

  #hear(state: PlayState): void {
    const before = this.#state;
    if (before && before.version >= state.version) return;
    const now = performance.now();
    if (before?.phase === 'play' && !before.is_user_turn && now >= start) robotWaits.push(now - this.#heardAt);
    [this.#state, this.#heardAt] = [state, now];
  }

  #post(route: string, body: object): Promise<PlayState> {
    const headers = { cookie: this.#cookie, 'content-type': 'application/json' };
    return new Promise((resolve, reject) => {
      const sent = request(
        `${server.url}/api/${route}`,
        { method: 'POST', agent: this.#agent, headers, timeout: GIVE_UP_MS },
        (reply) => {
          this.#cookie = reply.headers['set-cookie']?.[0]?.split(';')[0] ?? this.#cookie;
          let text = '';
          reply.setEncoding('utf8').on('data', (chunk: string) => {
            text += chunk;
          });
          reply.on('end', () => {
            if (reply.statusCode !== 200) return reject(new Error(`${route} answered ${reply.statusCode}: ${text}`));
            this.#hear(JSON.parse(text));
            resolve(this.#state as PlayState);
          });
        },
      );
      sent
        .on('error', reject)
        .on('timeout', () => sent.destroy(new Error(`${route} gave no answer`)))
        .end(JSON.stringify(body));
    });
  }
}

async function metric(name: string): Promise<number> {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(metrics)?.[1]);
}

async function coresUsed(): Promise<number> {
  await sleep(start - performance.now());
  const before = await metric('process_cpu_seconds_total');
  await sleep(end - performance.now());
  return ((await metric('process_cpu_seconds_total')) - before) / seconds;
}

async function watchMemory(): Promise<number[]> {
  const readings: number[] = [];
  for (let step = 1; step <= STEPS; step++) {
    await sleep(Math.max(0, start + (step * (end - start)) / STEPS - performance.now()));
    readings.push(Math.round((await metric('process_resident_memory_bytes')) / 1e6));
  }
  return readings;
}

try {
  await server.start();
  const playing = Array.from({ length: tables }, (_, index) =>
    sleep(index * ARRIVAL_MS)
      .then(() => new Player(index).play())
      .catch((error: Error) => faults.push(error.message)),
  );
  const [memory, cores] = await Promise.all([watchMemory(), coresUsed(), ...playing]);
  console.log(`${tables} tables of ${options.strategy} robots for ${seconds} s`);
  reportWaits('Answer to a move', waitsByStep.flat());
  console.log(
    `Its 99th percentile in ms, in each tenth: ${waitsByStep.map((waits) => percentile(waits, 0.99).toFixed(0)).join(', ')}`,
  );
  reportWaits("Wait for a robot's card", robotWaits);
  console.log(`Server memory in MB, at even steps: ${memory.join(', ')}`);
  console.log(`Cores used by the server: ${cores.toFixed(2)}`);
  console.log(`Faults: ${faults.length} ${[...new Set(faults)].slice(0, 3).join('; ')}`);
  process.exitCode = Number(faults.length > 0);
} finally {
  await server.remove();
}
