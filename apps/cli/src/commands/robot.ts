import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { type RobotOptions, startResponder, withRobotOptions } from '../options/robots.ts';

const errorReply = (error: unknown): { error: string } => ({
  error: error instanceof SyntaxError ? 'The line is not valid JSON.' : (error as Error).message,
});

async function robot(options: RobotOptions): Promise<void> {
  const { answerRobotRequest } = await import('@tenace/tasks');
  const { responder, pool } = await startResponder(options);
  const answer = async (line: string): Promise<object> => answerRobotRequest(JSON.parse(line), responder);

  // Requests that are already waiting share the threads, and their replies keep their order.
  const unwritten: Promise<void>[] = [];
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming also drops a byte-order mark.
    if (line.trim() === '') continue;
    const reply = answer(line.trim()).catch(errorReply);
    unwritten.push(Promise.all([reply, unwritten.at(-1)]).then(([body]) => console.log(JSON.stringify(body))));
    if (unwritten.length >= pool.threads) await unwritten.shift();
  }
  await Promise.all(unwritten);
  await pool.close();
}

export function robotCommand(program: Command): void {
  withRobotOptions(program.command('robot'))
    .description('Answer requests for a call or a card, one JSON line each.')
    .addHelpText(
      'after',
      example(`echo '{"hand": "KQ4.AQ8.K9873.K2", "dealer": "N", "vul": "None", "auction": []}' | tenace robot`),
    )
    .action(robot);
}
