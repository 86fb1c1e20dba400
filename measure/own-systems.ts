// A class on one real `tenace serve`, on loopback. All save a system of their own at once, then start the same deal.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { StoredSystem } from '@tenace/api';
import { loadSystem } from '@tenace/bidding';
import { Server } from '../e2e/support/server.ts';
import { Caller, metricAt, watchMemory } from './caller.ts';
import { reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: {
    players: { type: 'string', default: '100' },
    seconds: { type: 'string', default: '60' },
    strategy: { type: 'string', default: 'baseline' },
  },
});

const MOVE_MS = 500;

const players = Math.min(Number(options.players), 1000);
const seconds = Math.min(Number(options.seconds), 600);
const extras = loadSystem('sayc').conventions.filter(
  ({ enabled, requires, rivals }) => !enabled && requires.length + rivals.length === 0,
);

/** By turns a changed rule, a changed named condition, and another card. No two texts are the same. */
function systemOf(player: number): string {
  const card = extras.filter((_, index) => (player >> index) & 1).map(({ id }) => id);
  const changes = [
    `rules: [{ id: open-1nt, when: "hcp ${14 + (player % 2)}-17, balanced" }]`,
    `conditions: { opening_values: hcp >= ${11 + (player % 2)} }`,
    `with: [${card}]`,
  ];
  return `format: 1\nname: Pupil ${player}\nextends: sayc\n${changes[player % changes.length]}\n`;
}

const callWaits: number[] = [];
let boards = 0;

async function play(caller: Caller, system: string, end: number): Promise<void> {
  let state = await caller.ask('games', { seed: 5, strategy: options.strategy, systems: { NS: system, EW: system } });
  while (performance.now() < end) {
    const { phase, is_user_turn, game_id } = state;
    // As the page does.
    if (phase === 'bidding' && is_user_turn) await caller.ask(`meanings?game_id=${game_id}`);
    if (is_user_turn) await sleep(MOVE_MS);
    const asked = performance.now();
    state = await (phase === 'finished' ? caller.act('next-board', state) : caller.step(state));
    if (phase === 'finished') boards++;
    if (phase === 'bidding' && !is_user_turn) callWaits.push(performance.now() - asked);
  }
}

const server = new Server();
try {
  await server.start();
  const mostMemory = watchMemory(server.url);
  const start = performance.now();
  const seated = await Promise.all(
    Array.from({ length: players }, async (_, player) => {
      const caller = new Caller(server.url);
      const files = { 'mine.yaml': systemOf(player) };
      return { caller, ...(await caller.ask<StoredSystem>('save-system', { name: 'Mine', files })) };
    }),
  );
  console.log(`${players} systems were saved in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  const end = performance.now() + 1000 * seconds;
  await Promise.all(seated.map(({ caller, system_id }) => play(caller, system_id, end)));
  const fallbacks = await metricAt(server.url, 'tenace_robot_fallbacks_total');
  const changes = await metricAt(server.url, 'tenace_game_changes_total');
  console.log(`In ${seconds} s against ${options.strategy} robots: ${changes} moves, ${boards} boards finished`);
  reportWaits("Wait for a robot's call", callWaits);
  console.log(`Fallbacks: ${fallbacks}`);
  console.log(`Most server memory: ${mostMemory()} MB`);
  process.exitCode = Number(fallbacks > 0);
} finally {
  await server.remove();
}
