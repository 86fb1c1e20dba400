import { availableParallelism } from 'node:os';
import { DEFAULT_SYSTEM, loadSystem } from '@tenace/bidding';
import { InputError, quoted, type Scoring, STRATEGY_NAMES, type StrategyName } from '@tenace/domain';
import { type Bidder, biddingTable, type PlayTable, systemBidder } from '@tenace/match';
import { LineProcess, namesPack, readPack, ThreadPool } from '@tenace/node';
import { localStrategies } from '@tenace/tasks';
import { cardPlayTable } from './card-play-table.ts';
import { commandBidder } from './command-bidder.ts';

export interface ContestOptions {
  readonly a: string;
  readonly b: string;
  readonly timeout: number;
  readonly think?: number;
  readonly samples?: number;
  readonly threads?: number;
  readonly scoring?: Scoring;
}

export interface Contest {
  readonly table: PlayTable;
  readonly boardsAtOnce: number;
}

/** The processes and threads that a contest has started. The caller closes them, even if the start fails. */
export type Started = { close(): Promise<unknown> }[];

const CARD_PLAY_OPTIONS = ['think', 'samples', 'threads', 'scoring'] as const;
const STRATEGIES = STRATEGY_NAMES.join(', ');

const isStrategy = (entrant: string): entrant is StrategyName => STRATEGY_NAMES.some((name) => name === entrant);

function biddingContest(options: ContestOptions, started: Started): Contest {
  const stray = CARD_PLAY_OPTIONS.find((name) => options[name] !== undefined);
  if (stray) throw new InputError(`--${stray} is for card play: give --a and --b a strategy each (${STRATEGIES}).`);
  const bidderFor = (entrant: string): Bidder => {
    if (namesPack(entrant)) return systemBidder(loadSystem(readPack(entrant)));
    const program = new LineProcess(entrant);
    started.push(program);
    return commandBidder(program, options.timeout);
  };
  return { table: biddingTable({ A: bidderFor(options.a), B: bidderFor(options.b) }), boardsAtOnce: 1 };
}

function cardPlayContest(options: ContestOptions, started: Started): Contest {
  const { a, b, think, samples, scoring = 'imps', threads = availableParallelism() } = options;
  if (!isStrategy(a) || !isStrategy(b)) {
    const other = isStrategy(a) ? `--b is ${quoted(b)}` : `--a is ${quoted(a)}`;
    throw new InputError(`A strategy can only play another (${STRATEGIES}), but ${other}.`);
  }
  const pool = new ThreadPool({ threads });
  started.push(pool);
  const strategies = localStrategies(pool);
  const table = cardPlayTable(
    { A: strategies[a], B: strategies[b] },
    { scoring, samples, thinkMs: think, systems: { NS: DEFAULT_SYSTEM, EW: DEFAULT_SYSTEM } },
  );
  return { table, boardsAtOnce: threads };
}

/** Strategies meet at card play; systems and commands, at bidding. */
export const startContest = (options: ContestOptions, started: Started): Contest =>
  ([options.a, options.b].some(isStrategy) ? cardPlayContest : biddingContest)(options, started);
