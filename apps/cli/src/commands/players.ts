import type { Command } from 'commander';

export function playersCommand(_program: Command): void {}
