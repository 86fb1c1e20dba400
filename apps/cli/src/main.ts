#!/usr/bin/env node
import { InputError } from '@tenace/domain';
import { PackError } from '@tenace/rules/pack-error';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands/index.ts';
import { RELEASE } from './release.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('tenace')
  .description('Contract bridge for one person against three robots.')
  .version(RELEASE)
  .addHelpText('after', '\nExample:\n  tenace serve')
  .showHelpAfterError('Add --help to see the options and an example.')
  .exitOverride();
for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof InputError || error instanceof PackError) {
    console.error(`tenace: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
