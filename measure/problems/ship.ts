// Rates and explains mined problems, and writes them as the shipped set, in place of the one that is there.
import { readFileSync, writeFileSync } from 'node:fs';
import { filesOf, type Mined, problemsOf } from '@tenace/mining';
import { program } from 'commander';

const SET = new URL('../../packages/problems/src/set/', import.meta.url);

program.name('npm run ship:problems --').argument('<files...>', 'written by mine:problems').parse();

const lines = program.args.flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean));
const problems = problemsOf(lines.map((line): Mined => JSON.parse(line)));
for (const [name, text] of Object.entries(filesOf(problems))) writeFileSync(new URL(name, SET), text);
console.log(`Wrote ${problems.length} problems.`);
