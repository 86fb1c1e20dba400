// Full tables for fixed deals: the node-count signature, CPU time beside libdds, and the speed-up on two threads.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { type Deal, formatDeal, parseDeal } from '@tenace/domain';
import { ThreadPool } from '@tenace/node';
import { sharedSolver, solveTable, type TrickTable } from '@tenace/solver';
import { parseRows, readRows, seededDeals, type TableRow } from './solver-data.ts';

const { values: options } = parseArgs({
  options: {
    deals: { type: 'string' },
    peer: { type: 'string', default: join(import.meta.dirname, 'libdds-tables.c') },
    count: { type: 'string', default: '100' },
  },
});

/** The two solvers take turns, so that a busy machine slows both alike. */
const BATCH = 10;

const benchDeals = (count: number): Deal[] =>
  options.deals
    ? readRows<TableRow>(options.deals)
        .slice(0, count)
        .map((row) => parseDeal(row.deal))
    : seededDeals(count);

function buildPeer(): string | null {
  const folder = mkdtempSync(join(tmpdir(), 'tenace-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const program = join(folder, 'dds-peer');
  if (spawnSync('cc', ['-O2', '-o', program, options.peer, '-ldds']).status === 0) return program;
  console.log("There is no comparison with libdds: it needs cc and Debian's libdds-dev.");
  return null;
}

/** The peer's CPU time. Throws unless it finds the same tables. */
function peerMs(program: string, deals: readonly Deal[], tables: readonly TrickTable[]): number {
  const input = deals.map((deal) => formatDeal(deal)).join('\n');
  const rows = parseRows<{ tricks: TrickTable; cpuMs: number }>(spawnSync(program, { input, encoding: 'utf8' }).stdout);
  if (!tables.every((table, index) => isDeepStrictEqual(table, rows[index]?.tricks))) {
    throw new Error(`libdds disagrees on one of these deals:\n${input}`);
  }
  return rows.reduce((total, row) => total + row.cpuMs, 0);
}

async function wallMs(deals: readonly Deal[], threads: number): Promise<number> {
  const pool = new ThreadPool({ threads });
  const start = performance.now();
  await Promise.all(deals.map((deal) => pool.run('solveTable', deal)));
  const elapsed = performance.now() - start;
  await pool.close();
  return elapsed;
}

const deals = benchDeals(Number(options.count));
const peer = buildPeer();
let ours = 0;
let theirs = 0;
for (let first = 0; first < deals.length; first += BATCH) {
  const batch = deals.slice(first, first + BATCH);
  const before = process.cpuUsage();
  const tables = batch.map((deal) => solveTable(deal));
  const { user, system } = process.cpuUsage(before);
  ours += (user + system) / 1000;
  if (peer) theirs += peerMs(peer, batch, tables);
}

const each = (ms: number): string => `${(ms / deals.length).toFixed(1)} ms a table`;
console.log(`Signature: ${sharedSolver().nodes} nodes for ${deals.length} deals`);
console.log(`CPU time: ${each(ours)}`);
if (peer) console.log(`libdds: ${each(theirs)}; ours is ${(ours / theirs).toFixed(2)}× that`);
const [one, two] = [await wallMs(deals, 1), await wallMs(deals, 2)];
console.log(`Wall time: ${each(one)} on one thread, ${each(two)} on two; speed-up ${(one / two).toFixed(2)}×`);
