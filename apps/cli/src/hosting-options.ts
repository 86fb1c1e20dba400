import type { Command } from 'commander';
import type { Logger } from 'pino';
import { type AddressOptions, withAddressOptions } from './serving.ts';

export type HostingFlags = AddressOptions;

export const withHostingOptions = (command: Command): Command => withAddressOptions(command, 5213);

/** The part of the server's options that those flags set. */
export async function hostingFrom({ host, port }: HostingFlags): Promise<AddressOptions & { readonly log: Logger }> {
  const { pino } = await import('pino');
  return { host, port, log: pino(process.stderr) };
}
