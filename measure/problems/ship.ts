// Rates and explains mined problems, and adds them to the shipped set.
import { readFileSync, writeFileSync } from 'node:fs';
import { filesOf, type Mined, withRecords } from '@tenace/mining';
import { loadProblems } from '@tenace/problems';
import { program } from 'commander';

const SET = new URL('../../packages/problems/src/set/', import.meta.url);

const { replace } = program
  .name('npm run ship:problems --')
  .argument('<files...>', 'written by mine:problems')
  .option('--replace', 'leave out the problems that are in the set now')
  .parse()
  .opts<{ replace?: boolean }>();

const lines = program.args.flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean));
const problems = withRecords(
  replace ? [] : await loadProblems(),
  lines.map((line): Mined => JSON.parse(line)),
);
for (const [name, text] of Object.entries(filesOf(problems))) writeFileSync(new URL(name, SET), text);
console.log(`Wrote ${problems.length} problems.`);
