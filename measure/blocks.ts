// The longest that one request keeps a real `tenace serve` from all others. Name some cases to run only those.
import { Server } from '../e2e/support/server.ts';
import { Asker, type Block } from './blocks/asker.ts';
import { CASES } from './blocks/cases.ts';

const MOST_MS = 200;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const server = new Server();
const blocks: Block[] = [];
try {
  await server.start();
  for (const name of names) {
    const run = CASES[name];
    if (!run) throw new Error(`There is no case ${name}. They are ${Object.keys(CASES).join(', ')}.`);
    await run(new Asker(server.url, blocks));
  }
  const [longest] = blocks.toSorted((a, b) => b.ms - a.ms);
  console.log(`Longest block in ${blocks.length} requests: ${longest?.ms} ms, by ${longest?.name}: ${longest?.what}`);
  process.exitCode = Number(blocks.some(({ ms }) => !(ms <= MOST_MS)));
} finally {
  await server.remove();
}
