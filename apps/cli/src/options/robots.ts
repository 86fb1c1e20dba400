import { availableParallelism } from 'node:os';
import { MOST_SAMPLES, MOST_THINK_MS, STRATEGY_NAMES, STRONGEST_STRATEGY, type StrategyName } from '@tenace/domain';
import type { ThreadPool } from '@tenace/node';
import type { Responder } from '@tenace/tasks';
import { type Command, Option } from 'commander';
import { wholeNumber } from './common.ts';

// What `tenace robot` and `tenace robot-service` share. Each option is only a default: a request may give its own.

export interface RobotOptions {
  readonly strategy: StrategyName;
  readonly system?: string;
  readonly think?: number;
  readonly samples?: number;
  readonly threads: number;
  readonly seed?: number;
}

export const thinkOption = (): Option =>
  new Option('--think <ms>', 'the longest time to think about a card (default: 1000)').argParser(
    wholeNumber(1, MOST_THINK_MS),
  );

export const samplesOption = (): Option =>
  new Option('--samples <number>', 'a fixed number of layouts in place of a time, for repeatable cards')
    .argParser(wholeNumber(1, MOST_SAMPLES))
    .conflicts('think');

export const withRobotOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--strategy <name>', 'how the cards are played').choices(STRATEGY_NAMES).default(STRONGEST_STRATEGY),
    )
    .option('--system <pack>', 'the bidding system: sayc, two-over-one, acol, a file or a folder (default: sayc)')
    .addOption(thinkOption())
    .addOption(samplesOption())
    .option(
      '--threads <number>',
      'how many requests are thought about at once',
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .option('--seed <number>', 'the seed for requests that give none', wholeNumber(0));

/** The caller closes the pool. */
export async function startResponder(options: RobotOptions): Promise<{ responder: Responder; pool: ThreadPool }> {
  const { systemsOf } = await import('@tenace/robots');
  const { readPack, ThreadPool } = await import('@tenace/node');
  const { strategy, seed, samples, think: thinkMs, threads } = options;
  const system = options.system === undefined ? undefined : readPack(options.system);
  const defaults = { systems: system === undefined ? {} : { NS: system, EW: system }, seed, samples, thinkMs };
  // A broken pack stops the command now, instead of failing each request.
  systemsOf(defaults);
  const pool = new ThreadPool({ threads });
  return { responder: { threads: pool, strategy, defaults }, pool };
}
