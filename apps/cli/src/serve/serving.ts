import type { Command } from 'commander';
import type { Logger } from 'pino';
import { wholeNumber } from '../options/common.ts';

export interface AddressOptions {
  readonly port: number;
  readonly host: string;
}

export const withAddressOptions = (command: Command, port: number): Command =>
  command
    .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), port)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1');

/** JSON lines on standard error. Someone who plays from a terminal is told only of trouble. */
export async function startLog(level: string = process.stderr.isTTY ? 'warn' : 'info'): Promise<Logger> {
  const { pino } = await import('pino');
  const formatters = { level: (label: string): object => ({ level: label }) };
  return pino({ level, formatters, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
}

/** A silent database never lets its connections close. */
const LONGEST_STOP_MS = 25_000;

/** Closes each in turn when asked to stop. A second signal ends the process at once. */
export function closeOnSignal(...parts: readonly { close(): Promise<void> }[]): void {
  const signals = ['SIGINT', 'SIGTERM'];
  async function closeAll(): Promise<void> {
    for (const signal of signals) process.off(signal, closeAll);
    setTimeout(() => process.exit(1), LONGEST_STOP_MS).unref();
    for (const part of parts) await part.close();
  }
  for (const signal of signals) process.on(signal, closeAll);
}
