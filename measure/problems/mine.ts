// Searches numbered boards for problems, and appends each that is confirmed to a file of JSON Lines.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Count, type Mined, mineBoard } from '@tenace/mining';
import { SKILLS, type Skill } from '@tenace/problems';
import { Option, program } from 'commander';
import { wholeNumber } from './options.ts';

const { from, boards, skills } = program
  .name('npm run mine:problems --')
  .argument('<file>', 'where to append the problems; the search goes on after the last of these boards that is in it')
  .option('--from <board>', 'the first board', wholeNumber, 1)
  .option('--boards <count>', 'how many to search', wholeNumber, 1000)
  .addOption(new Option('--skills <skills...>', 'what to look for').choices(SKILLS).default(SKILLS))
  .parse()
  .opts<{ from: number; boards: number; skills: readonly Skill[] }>();
const [file] = program.args as [string];

const end = from + boards;
const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
const done = lines.map((line) => (JSON.parse(line) as Mined).board).filter((board) => board >= from && board < end);
const start = Math.max(from - 1, ...done) + 1;

const outcomes = new Map<string, number>();
const count: Count = (skill, outcome) => {
  const key = `${skill}: ${outcome}`;
  outcomes.set(key, (outcomes.get(key) ?? 0) + 1);
};

let isStopped = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isStopped = true));

let board = start;
for (; board < end && !isStopped; board++) {
  const mined = mineBoard(board, skills, count);
  if (mined) appendFileSync(file, `${JSON.stringify(mined)}\n`);
  await nextTurn();
}

const { user, system } = process.cpuUsage();
for (const key of [...outcomes.keys()].sort()) console.log(`${String(outcomes.get(key)).padStart(7)}  ${key}`);
console.log(
  `Searched ${board - start} boards from ${start}, in ${Math.round((user + system) / 1e6)} s of processor time.`,
);
