// How long a person waits for the robots, against a real `tenace serve` on loopback with its default settings.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { PlayState } from '@tenace/api';
import { askStrategy, botContext, type Deal, formatDeal, seatView } from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import { BaselineBotStrategy } from '@tenace/robots';
import { Server } from '../e2e/support/server.ts';
import { reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
  },
});

const POLL_MS = 20;
const GIVE_UP_MS = 30_000;

const server = new Server();
const person = new BaselineBotStrategy();
const cardWaits: number[] = [];
const stateWaits: number[] = [];
let cookie = '';

async function ask(path: string, body?: object): Promise<PlayState> {
  const response = await fetch(`${server.url}/api/${path}`, {
    headers: { cookie, 'content-type': 'application/json' },
    signal: AbortSignal.timeout(GIVE_UP_MS),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
  return (await response.json()) as PlayState;
}

/** The person plays at once, like a beginner. */
async function move(state: PlayState, deal: Deal): Promise<PlayState> {
  const { game_id, version, declarer, user_position: seat, next_to_play: position } = state;
  const view = seatView({ ...state, deal }, declarer && state.dummy === seat ? declarer : seat);
  const choice = await askStrategy(person, botContext({ ...view, scoring: 'imps', seed: 1 }));
  if (state.phase === 'bidding') return ask('make-call', { game_id, version, call: choice });
  return ask('play-card', { game_id, version, position, card: choice });
}

/** Asks for the state until a robot has moved. */
async function watch({ game_id, version, phase }: PlayState): Promise<PlayState> {
  const since = performance.now();
  while (performance.now() - since < GIVE_UP_MS) {
    await sleep(POLL_MS);
    const asked = performance.now();
    const state = await ask(`get-play-state?game_id=${game_id}`);
    if (phase === 'play') stateWaits.push(performance.now() - asked);
    if (state.version === version) continue;
    if (phase === 'play') cardWaits.push(performance.now() - since);
    return state;
  }
  throw new Error(`No robot moved for ${GIVE_UP_MS} ms.`);
}

try {
  await server.start();
  for (let number = 1; number <= Number(options.boards); number++) {
    const { deal, dealer, vul } = seededBoard(Number(options.seed), number);
    let state = await ask('games', { board: { deal: formatDeal(deal), dealer, vul } });
    while (state.phase !== 'finished') state = await (state.is_user_turn ? move(state, deal) : watch(state));
  }
  reportWaits("Wait for a robot's card", cardWaits);
  reportWaits('get-play-state while robots think', stateWaits);
} finally {
  await server.remove();
}
