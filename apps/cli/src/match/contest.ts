import { availableParallelism } from 'node:os';
import { loadSystem } from '@tenace/bidding';
import { DEFAULT_SYSTEM, InputError, quoted, type Scoring, STRATEGY_NAMES, type StrategyName } from '@tenace/domain';
import { type Bidder, biddingTable, type PlayTable, systemBidder, type Team } from '@tenace/match';
import { LineProcess, namesPack, readPack, ThreadPool } from '@tenace/node';
import { localStrategies } from '@tenace/tasks';
import { type CardPlayer, cardPlayTable } from './card-play-table.ts';
import { commandBidder } from './command-bidder.ts';
import { commandPlayer } from './command-player.ts';

export interface ContestOptions {
  readonly a: string;
  readonly b: string;
  readonly partner?: string;
  readonly timeout: number;
  readonly play?: boolean;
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

const isSystem = (entrant: string): boolean => !isStrategy(entrant) && namesPack(entrant);

function biddingContest(options: ContestOptions, started: Started): Contest {
  const stray = CARD_PLAY_OPTIONS.find((name) => options[name] !== undefined);
  if (stray)
    throw new InputError(`--${stray} is for card play: give --a and --b a strategy (${STRATEGIES}) or a command each.`);
  const bidderFor = (entrant: string): Bidder => {
    if (namesPack(entrant)) return systemBidder(loadSystem(readPack(entrant)));
    const program = new LineProcess(entrant);
    started.push(program);
    return commandBidder(program, options.timeout);
  };
  const bidders = { A: bidderFor(options.a), B: bidderFor(options.b) };
  return { table: biddingTable(bidders, options.partner ? bidderFor(options.partner) : undefined), boardsAtOnce: 1 };
}

function cardPlayContest(options: ContestOptions, started: Started): Contest {
  const { a, b, think, samples, scoring = 'imps', threads = availableParallelism() } = options;
  if (options.partner) throw new InputError('--partner is for a bidding match, between systems or commands.');
  if (isSystem(a) || isSystem(b)) {
    const other = isSystem(a) ? `--a is ${quoted(a)}` : `--b is ${quoted(b)}`;
    throw new InputError(`Only a strategy (${STRATEGIES}) or a command can play the cards, but ${other}.`);
  }
  const pool = [a, b].some(isStrategy) ? new ThreadPool({ threads }) : null;
  if (pool) started.push(pool);
  const playerFor = (team: Team, entrant: string): CardPlayer => {
    if (pool && isStrategy(entrant)) return localStrategies(pool)[entrant];
    const program = new LineProcess(entrant);
    started.push(program);
    return commandPlayer(team, program, options.timeout);
  };
  const table = cardPlayTable(
    { A: playerFor('A', a), B: playerFor('B', b) },
    { scoring, samples, thinkMs: think, systems: { NS: DEFAULT_SYSTEM, EW: DEFAULT_SYSTEM } },
  );
  // A command answers one line at a time.
  return { table, boardsAtOnce: [a, b].every(isStrategy) ? threads : 1 };
}

/** Strategies meet at card play, and systems at bidding. Two commands bid, unless an option of card play is given. */
export function startContest(options: ContestOptions, started: Started): Contest {
  const entrants = [options.a, options.b];
  const isImplied = !entrants.some(isSystem) && CARD_PLAY_OPTIONS.some((name) => options[name] !== undefined);
  return (options.play || isImplied || entrants.some(isStrategy) ? cardPlayContest : biddingContest)(options, started);
}
