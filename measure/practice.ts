// The processor time that a practice deal takes, for every convention, or with --rules N for every Nth rule of SAYC.
import { parseArgs } from 'node:util';
import { practiceBoard } from '@tenace/authoring';
import { type BiddingSystem, loadSystem } from '@tenace/bidding';
import { InputError, type PracticeTopic, seededRandom } from '@tenace/domain';
import { reportWaits } from './percentiles.ts';

const { values: options } = parseArgs({
  options: {
    deals: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
    rules: { type: 'string' },
  },
});

const sayc = loadSystem('sayc');
const cpuMs = (): number => process.cpuUsage().user / 1000;

function playing(id: string): BiddingSystem {
  const needed = (each: string): string[] => [
    each,
    ...(sayc.conventions.find((other) => other.id === each)?.requires ?? []).flatMap(needed),
  ];
  return loadSystem({ 'card.yaml': `format: 1\nextends: sayc\nwith: [${[...new Set(needed(id))]}]` });
}

const ruleIds = [...new Set(sayc.rules.flatMap(({ enabled, outcome }) => (enabled ? outcome.source : [])))];
const topics: PracticeTopic[] = options.rules
  ? ruleIds.filter((_, index) => index % Number(options.rules) === 0).map((rule) => ({ rule }))
  : sayc.conventions.map(({ id }) => ({ convention: id }));

const times: [number, string][] = [];
const failed: string[] = [];
for (const topic of topics) {
  const name = topic.rule ?? (topic.convention as string);
  const systems = { NS: topic.rule ? sayc : playing(name), EW: sayc };
  for (let board = 1; board <= Number(options.deals); board++) {
    const start = cpuMs();
    const random = seededRandom(1000 * Number(options.seed) + board);
    try {
      practiceBoard({ systems, topic, seat: 'S', board, random });
      times.push([cpuMs() - start, name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failed.push(`${name} ${(cpuMs() - start).toFixed(0)} ms`);
    }
  }
}
reportWaits(
  'A deal',
  times.map(([ms]) => ms),
);
const slowest = times.sort(([one], [other]) => other - one).slice(0, 5);
console.log(`Slowest: ${slowest.map(([ms, name]) => `${name} ${ms.toFixed(0)} ms`).join(', ')}`);
console.log(`Not found: ${failed.length} ${failed.join(', ')}`);
