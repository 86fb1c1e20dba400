import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

const EVERY_ADDRESS: readonly string[] = ['0.0.0.0', '::'];
const LOOPBACK_NAMES: readonly string[] = ['localhost', '127.0.0.1', '[::1]'];

export const isLoopback = (host: string): boolean => /^(localhost|127\.\d+\.\d+\.\d+|::1)$/i.test(host);

/** As a URL writes it. */
const urlHost = (host: string): string => (isIPv6(host) ? `[${host}]` : host.toLowerCase());

export const urlOf = (host: string, port: number): string => `http://${urlHost(host)}:${port}`;

const networkAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter((each) => !each.internal).map((each) => each.address),
  );

/** Where to open a server that listens on `host`: from this machine, and from others. */
export function urlsOf(host: string, port: number): { readonly local: string; readonly network: string[] } {
  if (!EVERY_ADDRESS.includes(host))
    return { local: urlOf(host, port), network: isLoopback(host) ? [] : [urlOf(host, port)] };
  const network = networkAddresses().filter((address) => !isIPv6(address));
  return { local: urlOf('127.0.0.1', port), network: network.map((address) => urlOf(address, port)) };
}

/** Whether `name` is a name of a server that listens on `host`. A laptop's addresses change, so they are read anew. */
export function isOwnName(name: string, host: string): boolean {
  if (LOOPBACK_NAMES.includes(name) || name === urlHost(host)) return true;
  if (isLoopback(host)) return false;
  return [hostname(), `${hostname()}.local`, ...networkAddresses()].some((own) => urlHost(own) === name);
}
