import type { Command } from 'commander';
import { backupCommands } from './backup.ts';
import { bidCommand } from './bid.ts';
import { convertCommand } from './convert.ts';
import { dealCommand } from './deal.ts';
import { matchCommand } from './match.ts';
import { playersCommand } from './players.ts';
import { problemsCommand } from './problems.ts';
import { robotCommand } from './robot.ts';
import { robotServiceCommand } from './robot-service.ts';
import { rulesCommand } from './rules.ts';
import { serveCommand } from './serve.ts';
import { siteCommand } from './site.ts';
import { solveCommand } from './solve.ts';

/** In the order of `--help`. Each command imports what it needs only when it runs, so that all start quickly. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  serveCommand,
  siteCommand,
  robotCommand,
  robotServiceCommand,
  solveCommand,
  convertCommand,
  dealCommand,
  problemsCommand,
  rulesCommand,
  bidCommand,
  matchCommand,
  playersCommand,
  backupCommands,
];
