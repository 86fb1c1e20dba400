import { InputError } from '@tenace/domain';
import { ThreadPool } from '@tenace/node';
import { parOf } from '@tenace/solver';
import { readDealFile } from '../input/read-deal-file.ts';
import { printFaults } from '../output/faults.ts';
import { progressBar } from '../output/progress.ts';
import { type Problem, readProblems } from './problems.ts';
import { cardsReport, tableReport } from './report.ts';

export interface SolveOptions {
  readonly json?: boolean;
  readonly threads?: number;
}

interface Answer {
  readonly json: object;
  /** For people. The first line is a heading. */
  readonly lines: readonly string[];
}

async function answer({ board, position }: Problem, pool: ThreadPool): Promise<Answer> {
  if (position) {
    const tricks = await pool.run('solveCards', position);
    return { json: { tricks }, lines: cardsReport(position, tricks) };
  }
  const tricks = await pool.run('solveTable', board.deal);
  const par = parOf(tricks, board.dealer, board.vul);
  return { json: { tricks, par_ns: par.score }, lines: tableReport(board, tricks, par) };
}

/** Prints the answers in the file's order, each as soon as it can. Returns whether every entry could be read. */
export async function solveFile(file: string, { json, threads }: SolveOptions): Promise<boolean> {
  const entries = readProblems(await readDealFile(file));
  if (entries.length === 0) throw new InputError(`There are no deals in ${file === '-' ? 'the input' : file}.`);
  printFaults(entries.flatMap((entry) => ('error' in entry ? `${entry.place}: ${entry.error}` : [])));
  const sound = entries.filter((entry) => 'problem' in entry);

  const pool = new ThreadPool({ threads });
  const progress = progressBar(sound.length, 'solved');
  try {
    const jobs = sound.map(({ place, problem }) => ({ place, done: answer(problem, pool).finally(progress.advance) }));
    for (const { place, done } of jobs) {
      const result = await done;
      progress.print(json ? JSON.stringify(result.json) : `At ${place}: ${result.lines.join('\n')}\n`);
    }
  } finally {
    progress.stop();
    await pool.close();
  }
  return sound.length === entries.length;
}
