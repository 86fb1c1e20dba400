// How fair the coach's verdicts are, and how long a review takes.
// Usage: npm run measure:coach -- [--boards 50] [--seed 1] [--samples 32] [--only fairness|times] [--threads N]
import { parseArgs } from 'node:util';
import { ThreadPool } from '@tenace/runtime';
import { bidBoards, playBoard, type Sitting } from './coach/boards.ts';
import { realChoices, reportVerdicts } from './coach/fairness.ts';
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
const play = (atRandom: boolean): Promise<Sitting[]> =>
  Promise.all(dealt.map((sitting) => playBoard(pool, sitting, Number(options.samples), atRandom)));
const judge = async (sittings: readonly Sitting[]): ReturnType<typeof realChoices> =>
  (await Promise.all(sittings.map((sitting) => realChoices(pool, sitting)))).flat();

const byExpert = await play(false);
if (options.only !== 'times') {
  reportVerdicts("The expert's cards", await judge(byExpert));
  const costly = (await judge(await play(true))).filter(({ cost }) => cost);
  reportVerdicts('Random cards that cost a trick', costly);
}
await pool.close();
if (options.only !== 'fairness') await reportTimes(byExpert);
