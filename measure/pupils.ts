// A class on one real `tenace serve`, on loopback and so from one address. All join at once, and the teacher watches.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type ClassGrid, MOST_PUPILS, type PlayState } from '@tenace/api';
import { formatDeal, seededRandom } from '@tenace/domain';
import { BLANK_LESSON, BLANK_SCRIPT } from '@tenace/lessons';
import { dealBoard } from '@tenace/table';
import { Server } from '../e2e/support/server.ts';
import { Caller, metricAt } from './caller.ts';
import { percentile, reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: { pupils: { type: 'string', default: '40' }, seconds: { type: 'string', default: '120' } },
});

const BOARDS = 8;
const MOVE_MS = 2000;
const GRID_MS = 3000;
const LONGEST_CALL_MS = 2000;

const count = Math.min(Number(options.pupils), MOST_PUPILS);
const seconds = Math.min(Number(options.seconds), 600);

// No board has a script, so the robots must think of every move.
const boards = Array.from({ length: BOARDS }, (_, index) => {
  const { deal, dealer, vul } = dealBoard(index + 1, 5, seededRandom(1));
  return { ...BLANK_SCRIPT, deal: formatDeal(deal), dealer, vul };
});

const waits: Record<'join' | 'call' | 'card' | 'grid', number[]> = { join: [], call: [], card: [], grid: [] };

async function timed<Reply>(kind: keyof typeof waits, ask: () => Promise<Reply>): Promise<Reply> {
  const asked = performance.now();
  const reply = await ask();
  waits[kind].push(performance.now() - asked);
  return reply;
}

/** A third of first calls are one of the lowest bids, so that the pupils' auctions differ. */
function move(caller: Caller, state: PlayState, random: () => number): Promise<PlayState> {
  const bids = state.legal_calls.filter((call) => /^[12]/.test(call)).slice(0, 5);
  const call = state.auction.length < 4 && bids[Math.floor(15 * random())];
  return call ? caller.act('make-call', state, { call }) : caller.step(state);
}

/** Asks for what the page would. */
async function learn(caller: Caller, class_id: string, pupil: number, end: number): Promise<void> {
  const random = seededRandom(pupil + 1);
  await caller.ask(`class-outline?class_id=${class_id}`);
  let state = await timed('join', () => caller.ask('join-class', { class_id, name: `Pupil ${pupil + 1}` }));
  while (performance.now() < end && !state.game_over) {
    const { phase, is_user_turn, game_id } = state;
    if (phase === 'finished') {
      await Promise.all(['analysis', 'class-traveller'].map((route) => caller.ask(`${route}?game_id=${game_id}`)));
      state = await caller.act('next-board', state);
    } else if (is_user_turn) {
      if (phase === 'bidding') await caller.ask(`meanings?game_id=${game_id}`);
      await sleep(MOVE_MS * (0.5 + random()));
      state = await move(caller, state, random);
    } else state = await timed(phase === 'bidding' ? 'call' : 'card', () => caller.step(state));
  }
}

async function watch(teacher: Caller, class_id: string, end: number): Promise<ClassGrid> {
  for (;;) {
    const grid = await timed('grid', () => teacher.ask<ClassGrid>('class-grid', { class_id }));
    if (performance.now() >= end) return grid;
    await sleep(GRID_MS);
  }
}

const server = new Server();
try {
  await server.start();
  const teacher = new Caller(server.url);
  const lesson = { ...BLANK_LESSON, title: 'Eight boards', boards };
  const { class_id } = await teacher.ask<ClassGrid>('set-class', { lesson });
  const end = performance.now() + 1000 * seconds;
  const [grid] = await Promise.all([
    watch(teacher, class_id, end),
    ...Array.from({ length: count }, (_, pupil) => learn(new Caller(server.url), class_id, pupil, end)),
  ]);
  const finished = grid.pupils.flatMap(({ attempts }) => attempts).filter(({ score_ns }) => score_ns !== null);
  const reviewed = finished.filter(({ errors }) => errors).length;
  const fallbacks = await metricAt(server.url, 'tenace_robot_fallbacks_total');
  console.log(`${grid.pupils.length} pupils in ${seconds} s: ${finished.length} boards finished, ${reviewed} reviewed`);
  reportWaits('Wait to join', waits.join);
  reportWaits("Wait for a robot's call", waits.call);
  reportWaits("Wait for a robot's card", waits.card);
  reportWaits('Wait for the grid', waits.grid);
  console.log(`Fallbacks: ${fallbacks}`);
  process.exitCode = Number(fallbacks > 0 || percentile(waits.call, 1) >= LONGEST_CALL_MS);
} finally {
  await server.remove();
}
