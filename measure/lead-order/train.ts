// Trains the network that orders the solver's leads, on searches made with its present weights, and rewrites them.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom, shuffled } from '@tenace/domain';
import { Learner } from './learner.ts';
import { gatherProbes } from './probes.ts';

const { values: options } = parseArgs({ options: { deals: { type: 'string', default: '12000' } } });

const WEIGHTS_FILE = new URL('../../packages/solver/src/lead-order.json', import.meta.url);
/** Not the benchmark's. */
const SEED = 7;
const HELD_OUT = 0.03;
const PASSES = 3;
const BATCH = 512;
const RATE = 0.008;
/** A weight is stored in so many parts. Finer ones order no better, and are more to download. */
const PARTS = 16;

const random = seededRandom(SEED);
const { kernel, probes } = await gatherProbes(Number(options.deals), random);
const unseen = probes.splice(-Math.ceil(HELD_OUT * probes.length));
const learner = new Learner(kernel.LEAD_ROWS.value, kernel.LEAD_UNITS.value, random);
const excess = (): string =>
  Math.exp(unseen.reduce((sum, probe) => sum + learner.excessOn(probe), 0) / unseen.length).toFixed(3);

let seen = 0;
for (let pass = 1; pass <= PASSES; pass++) {
  for (const probe of shuffled(probes, random)) {
    learner.see(probe);
    if (++seen % BATCH === 0) learner.adam.step(RATE * (1 - seen / (PASSES * probes.length)));
  }
  console.error(`Pass ${pass}: ${excess()}`);
}

const parts = Array.from(learner.weights, (weight) => Math.round(weight * PARTS));
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(parts)}\n`);
learner.weights.set(parts.map((part) => part / PARTS));
console.log(`Trained on ${probes.length} positions. On ${unseen.length} others it spends ${excess()} times the least.`);
