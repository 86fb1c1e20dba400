import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '@tenace/domain';
import { type BoardResult, type MatchBoard, playBoard, summariseMatch } from '@tenace/match';
import { namesPack, onFile } from '@tenace/node';
import { progressBar } from '../output/progress.ts';
import { type BoardChoice, boardsOf } from './boards.ts';
import { type Contest, type ContestOptions, type Started, startContest } from './contest.ts';
import { logLine, matchJson, matchReport } from './report.ts';

export interface MatchOptions extends BoardChoice, ContestOptions {
  readonly top: number;
  readonly log?: string;
  readonly json?: boolean;
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

/** Empties the log, unless it is one of the match's own inputs. */
function startLog(log: string, inputs: readonly string[]): void {
  if (onFile('write', log, () => inputs.some((input) => isSameFile(log, input)))) {
    throw new InputError(`--log would overwrite ${log}, which the match reads.`);
  }
  onFile('write', log, () => writeFileSync(log, ''));
}

async function playBoards(boards: readonly MatchBoard[], contest: Contest, log?: string): Promise<BoardResult[]> {
  const results: BoardResult[] = [];
  const progress = progressBar(boards.length, 'boards');
  const waiting = boards.entries();
  let logged = 0;
  const playInTurn = async (): Promise<void> => {
    for (const [index, board] of waiting) {
      results[index] = await playBoard(board, contest.table);
      progress.advance();
      // The log keeps the boards' order, whichever finishes first.
      for (; log && results[logged]; logged++) {
        onFile('write', log, () => appendFileSync(log, `${logLine(results[logged] as BoardResult)}\n`));
      }
    }
  };
  try {
    await Promise.all(Array.from({ length: contest.boardsAtOnce }, playInTurn));
  } finally {
    progress.stop();
  }
  return results;
}

export async function runMatch(file: string | undefined, options: MatchOptions): Promise<void> {
  const boards = await boardsOf(file, options);
  const started: Started = [];
  try {
    const contest = startContest(options, started);
    if (options.log)
      startLog(options.log, [file ?? '', ...[options.a, options.b, options.partner ?? options.a].filter(namesPack)]);
    const summary = summariseMatch(await playBoards(boards, contest, options.log));
    console.log((options.json ? matchJson : matchReport)(summary, options.top));
  } finally {
    await Promise.all(started.map((each) => each.close()));
  }
}
