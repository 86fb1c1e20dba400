import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { loadSystem } from '@tenace/bidding';
import { InputError } from '@tenace/domain';
import { LineProcess, namesPack, onFile, readPack } from '@tenace/runtime';
import {
  type Bidder,
  type BoardResult,
  biddingTable,
  type MatchBoard,
  type PlayTable,
  playBoard,
  summariseMatch,
  systemBidder,
} from '@tenace/workshop';
import { progressBar } from '../progress.ts';
import { type BoardChoice, boardsOf } from './boards.ts';
import { commandBidder } from './command-bidder.ts';
import { logLine, matchJson, matchReport } from './report.ts';

export interface MatchOptions extends BoardChoice {
  readonly a: string;
  readonly b: string;
  readonly timeout: number;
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

async function playBoards(boards: readonly MatchBoard[], table: PlayTable, log?: string): Promise<BoardResult[]> {
  const results: BoardResult[] = [];
  const progress = progressBar(boards.length, 'boards');
  try {
    for (const board of boards) {
      const result = await playBoard(board, table);
      if (log) onFile('write', log, () => appendFileSync(log, `${logLine(result)}\n`));
      results.push(result);
      progress.advance();
    }
  } finally {
    progress.stop();
  }
  return results;
}

export async function runMatch(file: string | undefined, options: MatchOptions): Promise<void> {
  const boards = await boardsOf(file, options);
  const programs: LineProcess[] = [];
  const bidderFor = (entrant: string): Bidder => {
    if (namesPack(entrant)) return systemBidder(loadSystem(readPack(entrant)));
    const program = new LineProcess(entrant);
    programs.push(program);
    return commandBidder(program, options.timeout);
  };
  try {
    const table = biddingTable({ A: bidderFor(options.a), B: bidderFor(options.b) });
    if (options.log) startLog(options.log, [file ?? '', ...[options.a, options.b].filter(namesPack)]);
    const summary = summariseMatch(await playBoards(boards, table, options.log));
    console.log((options.json ? matchJson : matchReport)(summary, options.top));
  } finally {
    await Promise.all(programs.map((program) => program.close()));
  }
}
