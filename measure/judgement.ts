// Four Experts bid seeded deals. This gives what their judgement costs, which rules it most often overrules, and how
// many of their calls the coach, with another seed, calls errors.
import { parseArgs } from 'node:util';
import { turnsToCall } from '@tenace/bidding';
import { reviewCall } from '@tenace/coach';
import { formatHand, mixSeed } from '@tenace/domain';
import { seededBoard } from '@tenace/match';
import { JUDGING_LEVELS, judgeCall } from '@tenace/robots';

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    system: { type: 'string', default: 'sayc' },
    // Prints each call that leaves the book.
    show: { type: 'boolean', default: false },
  },
});

const RULES_LISTED = 15;

const systems = { NS: options.system, EW: options.system };
const total = { calls: 0, judged: 0, microseconds: 0, offBook: 0, verdicts: 0, errors: 0 };
const overruled = new Map<string, { count: number; imps: number }>();

for (let board = 1; board <= Number(options.boards); board++) {
  for (const { seat, hand, situation, make } of turnsToCall(seededBoard(Number(options.seed), board))) {
    const request = { ...situation, seat, hand, systems, scoring: 'imps', seed: mixSeed(...hand, board) } as const;
    const start = process.cpuUsage();
    const { chosen, book, simulation } = judgeCall(request, JUDGING_LEVELS.expert);
    const { user, system } = process.cpuUsage(start);
    make(chosen.call);
    total.calls++;
    if (!simulation) continue;
    total.judged++;
    total.microseconds += user + system;
    const { verdict } = reviewCall({ ...request, call: chosen.call, seed: request.seed + 1 });
    total.verdicts += Number(verdict !== null);
    total.errors += Number(verdict === 'error');
    if (chosen === book) continue;
    total.offBook++;
    const name = `${book.outcome.source} by ${chosen.outcome.source}`;
    const { count, imps } = overruled.get(name) ?? { count: 0, imps: 0 };
    overruled.set(name, { count: count + 1, imps: imps + simulation.gain(chosen.call, book.call).mean });
    if (options.show)
      console.log(
        `${formatHand(hand)}, ${situation.vul} vulnerable, ${seat} after [${situation.auction.join(' ')}]: ${chosen.call}, not ${book.call}`,
      );
  }
}

const { calls, judged, microseconds, offBook, verdicts, errors } = total;
console.log(
  `${calls} calls; ${judged} were judged, in ${(microseconds / 1000 / judged).toFixed(0)} ms each; ${offBook} left the book`,
);
console.log(`The coach gave a verdict on ${verdicts} of the judged calls, and called ${errors} errors`);
console.log('Most often overruled, with the IMPs that simulation expected in all:');
for (const [name, { count, imps }] of [...overruled].sort(([, a], [, b]) => b.count - a.count).slice(0, RULES_LISTED))
  console.log(`${String(count).padStart(5)}${imps.toFixed(0).padStart(6)}  ${name}`);
