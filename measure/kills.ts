// Kills servers, workers and PostgreSQL at random while people play, then sets what was acknowledged against what is stored.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Store } from '@tenace/app/store';
import { MOST_BOARDS, randomItem, seededRandom } from '@tenace/domain';
import { openDatabase, sqlStore } from '@tenace/store-sql';
import { query } from '../test/postgres/cluster.ts';
import { type Audit, audit } from './kills/audit.ts';
import { Player } from './kills/player.ts';
import { KINDS, type Machine, Room } from './kills/room.ts';

const { values: options } = parseArgs({
  options: { kills: { type: 'string', default: '300' }, seed: { type: 'string', default: '1' } },
});

const STALL_MS = 30_000;
/** Longer than a server waits for a worker. */
const OTHER_TABLE_MS = 150_000;
/** Between two kills, so that each one falls on games that are being played. */
const MOVES_BETWEEN = 5;
const LONGEST_PAUSE_MS = 400;
const LONGEST_DOWN_MS = 1000;
/** A round of the table and more, so the person and the robots have all moved. */
const ACTIONS_TO_RECOVER = 6;

const TABLES: readonly object[] = [
  ...['practice', 'practice', 'practice', 'practice'].map((mode) => ({ mode, strategy: 'baseline' })),
  ...['imps', 'imps', 'matchpoints'].map((mode) => ({ mode, strategy: 'baseline', board_count: MOST_BOARDS })),
  ...['mcts', 'mcts', 'expert'].map((strategy) => ({ mode: 'practice', strategy })),
];

setMaxListeners(0);
const random = seededRandom(Number(options.seed));
const room = await Room.open(3, 2);
const players = TABLES.map((_, index) => new Player(room, seededRandom(index)));
const stalled = new Set<Player>();

function tally(words: readonly string[]): string[] {
  return [...new Set(words)].sort().map((word) => `${words.filter((each) => each === word).length} × ${word}`);
}

function noteWaits(when: string): void {
  const waits = players.map((player) => player.takeLongestWait());
  for (const [index, player] of players.entries()) if ((waits[index] ?? 0) > STALL_MS) stalled.add(player);
  console.log(`Longest that a game stood still ${when}: ${(Math.max(...waits) / 1000).toFixed(1)} s`);
}

/** Says whether a slow game waits for a robot, for its move to be taken, or for an event. */
async function explainLongWaits(): Promise<void> {
  for (const [index, { waitMs, state }] of players.entries()) {
    if (waitMs < STALL_MS / 2) continue;
    const [stored] = await query(
      room.databaseUrl,
      `select version, waiting, exists (select from pg_stat_activity where application_name like '% ' || keeper) as kept
        from games where id = '${state?.game_id}'`,
    ).catch(() => []);
    const seen = `${state?.phase}, version ${state?.version}`;
    console.error(
      `Table ${index} has waited ${Math.round(waitMs / 1000)} s at ${seen}; stored: ${JSON.stringify(stored)}`,
    );
  }
}

/** A game that stands still for long enough to have stalled ends the wait. */
async function until(isDone: () => boolean): Promise<void> {
  while (!isDone() && players.every(({ waitMs }) => waitMs <= STALL_MS)) await sleep(20);
}

function everyGameGoesOn(): Promise<void> {
  const goals = players.map(({ state }) => (state?.version ?? 0) + ACTIONS_TO_RECOVER);
  return until(() =>
    players.every(({ state }, index) => state?.game_over || (state?.version ?? 0) >= (goals[index] ?? 0)),
  );
}

const total = (count: (player: Player) => number): number => players.reduce((sum, each) => sum + count(each), 0);

async function killAtRandom(kills: number): Promise<void> {
  const [killed, restarts]: [string[], Promise<void>[]] = [[], []];
  while (killed.length < kills) {
    const goal = total((each) => each.answered) + MOVES_BETWEEN;
    await until(() => total((each) => each.answered) >= goal);
    await sleep(random() * LONGEST_PAUSE_MS);
    const candidates = room.up(randomItem(KINDS, random));
    if (candidates.length === 0) continue;
    const victim = randomItem(candidates, random);
    await room.kill(victim);
    killed.push(victim.kind);
    restarts.push(sleep(random() * LONGEST_DOWN_MS).then(() => room.start(victim)));
  }
  await Promise.all(restarts);
  console.log(`Killed, by ${Math.round(process.uptime())} s: ${tally(killed).join(', ')}`);
}

/** The server that has just taken a move at the expert's table, and whose robot must now think. */
async function busyServer(): Promise<Machine> {
  const expert = players.at(-1) as Player;
  const since = expert.state?.version;
  const deadline = performance.now() + 4 * STALL_MS;
  for (; performance.now() < deadline; await sleep(5)) {
    const { state, lastAnswer } = expert;
    const thinking = state?.phase === 'play' && !state.is_user_turn && state.version !== since;
    if (thinking && lastAnswer?.version === state.version) return lastAnswer.server;
  }
  return randomItem(room.up('server'), random);
}

async function auditAll(store: Store): Promise<Audit> {
  const audits = await Promise.all(players.map(({ state, attempts }) => audit(store, state?.game_id ?? '', attempts)));
  const sum = (field: keyof Audit): number => audits.reduce((total, each) => total + each[field], 0);
  return {
    acknowledged: sum('acknowledged'),
    lost: sum('lost'),
    doubled: sum('doubled'),
    tablesOwed: sum('tablesOwed'),
  };
}

/** Nobody looks at the games now, so the other tables must finish unasked. They get time while they make progress. */
async function finalAudit(): Promise<Audit> {
  const db = await openDatabase({ dataFolder: '', databaseUrl: room.databaseUrl });
  const store = sqlStore(db);
  let [result, progressAt] = [await auditAll(store), performance.now()];
  while (result.tablesOwed > 0 && performance.now() - progressAt < OTHER_TABLE_MS) {
    await sleep(3000);
    const owed = result.tablesOwed;
    result = await auditAll(store);
    if (result.tablesOwed < owed) progressAt = performance.now();
  }
  await db.destroy();
  return result;
}

/** A log line's message, or the line if it is not JSON. */
const messageOf = (line: string): string => (line.startsWith('{') ? JSON.parse(line).msg : line);

const explaining = setInterval(explainLongWaits, 5000);
try {
  for (const [index, player] of players.entries()) await player.sitDown({ ...TABLES[index], seed: index });
  const playing = players.map((player) => player.play());
  await killAtRandom(Math.min(Number(options.kills), 1000));
  await everyGameGoesOn();
  noteWaits('during the kills');

  // A server that starts again could hide that the living never take over.
  await room.kill(await busyServer());
  await everyGameGoesOn();
  noteWaits('after a server was killed for good');
  room.freeze(await busyServer());
  await everyGameGoesOn();
  noteWaits('after a server was frozen for good');

  clearInterval(explaining);
  for (const player of players) player.stop();
  await Promise.all(playing);
  const { acknowledged, lost, doubled, tablesOwed } = await finalAudit();
  const programs = room.machines.flatMap(({ program }) => program ?? []);
  const faults = [
    ...players.flatMap((player) => player.faults),
    ...programs.flatMap(({ crashes }) => Array<string>(crashes).fill('a program ended unasked')),
  ];
  console.log(['Logged:', ...tally(programs.flatMap(({ log }) => log.map(messageOf)))].join('\n  '));
  console.log(`Requests sent again: ${total((each) => each.resent)}`);
  console.log(`Moves that were saved but not answered: ${total((each) => each.savedUnanswered)}`);
  console.log(`Acknowledged moves: ${acknowledged}; lost: ${lost}; doubled: ${doubled}`);
  console.log(`Games stalled: ${stalled.size} of ${players.length}; other tables never finished: ${tablesOwed}`);
  console.log(`Other faults: ${tally(faults).join(', ') || 'none'}`);
  console.log(`It took ${Math.round(process.uptime())} s`);
  process.exitCode = Number(lost + doubled + stalled.size + tablesOwed + faults.length > 0);
} finally {
  clearInterval(explaining);
  for (const player of players) player.stop();
  await room.close();
}
