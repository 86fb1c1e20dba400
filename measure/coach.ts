// How fair the coach's verdicts are, and how long a review takes.
// Usage: npm run measure:coach -- [--boards 50] [--seed 1] [--samples 32] [--only fairness|times] [--threads N]
import { parseArgs } from 'node:util';
import { ThreadPool } from '@tenace/node';
import { bidBoards, playBoard, type Sitting } from './coach/boards.ts';
import { costlyCards, realChoices, reportVerdicts } from './coach/fairness.ts';
import { reportTimes } from './coach/times.ts';

const { values: options } = parseArgs({
  options: {
    boards: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    samples: { type: 'string', default: '32' },
    only: { type: 'string' },
    threads: { type: 'string' },
  },
});

const pool = new ThreadPool({ threads: Number(options.threads) || undefined });
const dealt = await bidBoards(pool, Number(options.boards), Number(options.seed));
const play = (persons: number | 'random'): Promise<Sitting[]> =>
  Promise.all(dealt.map((sitting) => playBoard(pool, sitting, persons)));

const byExpert = await play(Number(options.samples));
if (options.only !== 'times') {
  const experts = await Promise.all(byExpert.map((sitting) => realChoices(pool, sitting)));
  reportVerdicts("The expert's cards", experts.flat());
  const costly = await Promise.all((await play('random')).map((sitting) => costlyCards(pool, sitting)));
  reportVerdicts('Random cards that cost a trick', costly.flat());
}
await pool.close();
if (options.only !== 'fairness') await reportTimes(byExpert);
