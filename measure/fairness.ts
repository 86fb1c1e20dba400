// Players' waits on a real `tenace serve`, on loopback, while one asks for all the heavy work that is allowed.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { PlayState } from '@tenace/api';
import { dealCards, formatDeal, seededRandom } from '@tenace/domain';
import { Server } from '../e2e/support/server.ts';
import { Caller, watchMemory } from './caller.ts';
import { startHeavyWork, tally } from './fairness/heavy-work.ts';
import { reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: { seconds: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } },
});

const GIVE_UP_MS = 30_000;
const POLL_MS = 100;
const BETWEEN_MATCHES_MS = 2000;

const waits: Record<'card' | 'call' | 'hint' | 'table', number[]> = { card: [], call: [], hint: [], table: [] };
const fallbacks: Map<number, number> = new Map();

async function timed(list: number[], work: () => Promise<PlayState>): Promise<PlayState> {
  const asked = performance.now();
  const state = await work();
  list.push(performance.now() - asked);
  return state;
}

/** Moves at once, and takes one hint on each board. */
async function play(caller: Caller, end: number): Promise<void> {
  let state = await caller.ask('games', { seed: Number(options.seed), strategy: 'expert' });
  let hinted = 0;
  while (performance.now() < end) {
    const now = state;
    if (now.phase === 'finished') state = await caller.act('next-board', now);
    else if (!now.is_user_turn)
      state = await timed(waits[now.phase === 'play' ? 'card' : 'call'], () => caller.step(now));
    else if (now.phase === 'play' && hinted < now.board) {
      hinted = now.board;
      state = await timed(waits.hint, () => caller.act('hint', now));
    } else state = await caller.step(now);
    fallbacks.set(state.board, state.fallback_moves.length);
  }
}

/** Passes out a board of a team match against Beginners, and waits for the other table. */
async function compare(caller: Caller, end: number): Promise<void> {
  for (let seed = 1; performance.now() < end; seed++) {
    const board = { deal: formatDeal(dealCards(seededRandom(seed))), dealer: 'W', auction: ['Pass', 'Pass', 'Pass'] };
    await timed(waits.table, async () => {
      let state = await caller.step(
        await caller.ask('games', { mode: 'imps', strategy: 'baseline', board, board_count: 1 }),
      );
      while (state.running_score?.waiting && performance.now() < end + GIVE_UP_MS) {
        await sleep(POLL_MS);
        state = await caller.ask(`get-play-state?game_id=${state.game_id}`);
      }
      return state;
    });
    await sleep(BETWEEN_MATCHES_MS);
  }
}

const server = new Server();
const over = new AbortController();
try {
  await server.start();
  const mostMemory = watchMemory(server.url);
  await startHeavyWork(new Caller(server.url), over.signal);
  const end = performance.now() + 1000 * Math.min(Number(options.seconds), 600);
  await Promise.all([play(new Caller(server.url), end), compare(new Caller(server.url), end)]);
  reportWaits("Wait for an Expert's card", waits.card);
  reportWaits("Wait for an Expert's call", waits.call);
  reportWaits('Wait for a hint', waits.hint);
  reportWaits('Wait for another table', waits.table);
  const count = [...fallbacks.values()].reduce((sum, each) => sum + each, 0);
  console.log(`Fallbacks at this table: ${count}`);
  console.log(`The heavy player got: ${[...tally].map(([name, times]) => `${name} ${times}`).join(', ')}`);
  console.log(`Most server memory: ${mostMemory()} MB`);
  process.exitCode = Number(count > 0);
} finally {
  over.abort();
  await server.remove();
}
