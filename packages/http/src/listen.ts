import type { AddressInfo } from 'node:net';
import { InputError } from '@tenace/domain';
import { causeOf } from '@tenace/node';
import type { App } from './json-api.ts';

/** Gives the port, which the system picks when 0 is asked for. */
export async function listen(app: App, host: string, port: number): Promise<number> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const isPort = ['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');
    throw new InputError(
      `Cannot listen on ${host}, port ${port}: ${causeOf(error)}. Choose another with ${isPort ? '--port' : '--host'}.`,
    );
  }
  return (app.server.address() as AddressInfo).port;
}
