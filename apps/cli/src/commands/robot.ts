import { createInterface } from 'node:readline';
import { STRATEGY_NAMES, STRONGEST_STRATEGY, type StrategyName } from '@tenace/domain';
import { type Command, Option } from 'commander';
import { example, wholeNumber } from '../options.ts';

interface RobotOptions {
  readonly strategy: StrategyName;
  readonly system: string;
  readonly seed?: number;
}

const errorReply = (error: unknown): { error: string } => ({
  error: error instanceof SyntaxError ? 'The line is not valid JSON.' : (error as Error).message,
});

async function robot(options: RobotOptions): Promise<void> {
  const { BaselineBotStrategy, systemsOf } = await import('@tenace/robots');
  const { answerRobotRequest, readPack } = await import('@tenace/runtime');
  const system = readPack(options.system);
  const defaults = { systems: { NS: system, EW: system }, seed: options.seed };
  // A broken pack stops the command now, instead of failing each request.
  systemsOf(defaults);
  const responder = { strategies: { baseline: new BaselineBotStrategy() }, strategy: options.strategy, defaults };
  const answer = async (line: string): Promise<object> => answerRobotRequest(JSON.parse(line), responder);

  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming also drops a byte-order mark.
    if (line.trim() !== '') console.log(JSON.stringify(await answer(line.trim()).catch(errorReply)));
  }
}

export function robotCommand(program: Command): void {
  program
    .command('robot')
    .description('Answer requests for a call or a card, one JSON line each.')
    .addOption(
      new Option('--strategy <name>', 'how the cards are played').choices(STRATEGY_NAMES).default(STRONGEST_STRATEGY),
    )
    .option('--system <pack>', 'the bidding system: a built-in name, a file or a folder', 'sayc')
    .option('--seed <number>', 'the seed for requests that give none', wholeNumber(0))
    .addHelpText(
      'after',
      example(`echo '{"hand": "KQ4.AQ8.K9873.K2", "dealer": "N", "vul": "None", "auction": []}' | tenace robot`),
    )
    .action(robot);
}
