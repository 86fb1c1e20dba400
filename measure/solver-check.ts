// The solver's answers against other solvers', and its limits on freak deals. Any failure gives status 1.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { parseDeal } from '@tenace/domain';
import { ThreadPool } from '@tenace/node';
import { parOf, sharedSolver } from '@tenace/solver';
import { type PositionRow, readRows, type TableRow } from './solver-data.ts';

const { values: options } = parseArgs({
  options: {
    positions: { type: 'string', default: 'packages/solver/test/fixtures/positions.jsonl' },
    tables: { type: 'string', multiple: true, default: [] },
    threads: { type: 'string', default: '1' },
  },
});

/** libdds takes more than 13 seconds over each. */
const FREAKS: readonly string[] = [
  'N:KT74..Q853.AJ962 .Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853',
  'N:..KJ9753.AQT8642 .AQT8642..KJ9753 AQT8642.KJ9753.. KJ9753..AQT8642.',
  'N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962',
];
const TRIVIAL = parseDeal('N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432');
const FREAK_MS = 5000;
const MB = 2 ** 20;

function report(passed: boolean, finding: string): void {
  console.log(`${passed ? 'ok' : 'FAILED'}: ${finding}`);
  if (!passed) process.exitCode = 1;
}

/** A search has stopped when its thread has answered another question. */
async function checkFreaks(): Promise<void> {
  const pool = new ThreadPool({ threads: 1 });
  await pool.run('solveTable', TRIVIAL);
  const idle = process.memoryUsage.rss();
  for (const deal of FREAKS) {
    const controller = new AbortController();
    const solving = pool.run('solveTable', parseDeal(deal), { signal: controller.signal }).then(
      () => `solved within ${FREAK_MS} ms`,
      () => 'cancelled',
    );
    await sleep(FREAK_MS);
    const grown = (process.memoryUsage.rss() - idle) / MB;
    const start = performance.now();
    controller.abort();
    await pool.run('solveTable', TRIVIAL);
    const ms = performance.now() - start;
    report(
      ms < 100 && grown < 64,
      `${deal}: ${await solving}, free in ${ms.toFixed(1)} ms, ${grown.toFixed(0)} MB used`,
    );
  }
  await pool.close();
}

async function checkRows<Row extends { id: string }>(
  file: string,
  agrees: (row: Row) => Promise<boolean>,
): Promise<void> {
  const rows = readRows<Row>(file);
  const start = performance.now();
  const verdicts = await Promise.all(rows.map(agrees));
  const wrong = rows.filter((_, index) => !verdicts[index]).map((row) => row.id);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  report(wrong.length === 0, `${file}: ${wrong.length} of ${rows.length} wrong, in ${seconds} s ${wrong.join(' ')}`);
}

const pool = new ThreadPool({ threads: Number(options.threads) });

async function tableAgrees(row: TableRow): Promise<boolean> {
  const table = await pool.run('solveTable', parseDeal(row.deal));
  const parAgrees = row.par_ns === undefined || parOf(table, row.dealer, row.vul).score === row.par_ns;
  return parAgrees && isDeepStrictEqual(table, row.tricks);
}

async function positionAgrees(row: PositionRow): Promise<boolean> {
  return isDeepStrictEqual(await pool.run('solveCards', { ...row, deal: parseDeal(row.deal) }), row.tricks);
}

console.log(`The kernel's memory is fixed at ${sharedSolver().memoryBytes / MB} MB.`);
await checkFreaks();
await checkRows(options.positions, positionAgrees);
for (const file of options.tables) await checkRows(file, tableAgrees);
if (options.tables.length === 0)
  console.log(
    'No full tables were checked: give --tables a file of deals with `tricks`, such as those published in dds-bridge/dds and macroxue/bridge-solver on GitHub, as JSON Lines.',
  );
await pool.close();
