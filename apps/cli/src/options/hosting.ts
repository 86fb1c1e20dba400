import type { AddressTest } from '@tenace/http';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Logger } from 'pino';
import { type AddressOptions, startLog, withAddressOptions } from '../serve/serving.ts';

export const DEFAULT_PORT = 5213;

export interface HostingFlags extends AddressOptions {
  readonly publicUrl?: URL;
  readonly trustProxy?: readonly string[];
  readonly metricsFrom?: readonly string[];
  readonly logLevel?: string;
}

interface Hosting extends AddressOptions {
  readonly log: Logger;
  readonly publicUrl: URL | undefined;
  readonly isProxy: AddressTest | undefined;
  readonly readsMetrics: AddressTest | undefined;
}

function siteUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('It must be an http or https URL with no path, as in https://bridge.example.org.');
}

const commaList = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((entry) => entry.trim()),
];

export const withPublicUrl = (command: Command): Command =>
  command.option('--public-url <url>', 'where players open Tenace, as in https://bridge.example.org', siteUrl);

export const withHostingOptions = (command: Command): Command =>
  withPublicUrl(withAddressOptions(command, DEFAULT_PORT))
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed, as in 127.0.0.1', commaList)
    .option('--metrics-from <addresses>', 'other machines that may read /metrics, as in 10.0.0.0/8', commaList)
    .addOption(
      new Option('--log-level <level>', 'what is logged: warn on a terminal, otherwise info').choices([
        'debug',
        'info',
        'warn',
        'error',
      ]),
    );

/** The part of the server's options that those flags set. */
export async function hostingFrom(flags: HostingFlags): Promise<Hosting> {
  const { among } = await import('@tenace/http');
  const { host, port, publicUrl, trustProxy, metricsFrom } = flags;
  return {
    host,
    port,
    publicUrl,
    isProxy: trustProxy && among(trustProxy),
    readsMetrics: metricsFrom && among(metricsFrom),
    log: await startLog(flags.logLevel),
  };
}
