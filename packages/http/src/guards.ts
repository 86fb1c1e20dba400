import type { FastifyRequest } from 'fastify';
import { isOwnName } from './addresses.ts';
import { Refused } from './refusals.ts';

const parsedUrl = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/** Another site's page can reach a local server by its own name (DNS rebinding) or from its own origin. Both are refused. */
export const refuseStrangers =
  (listeningOn: string) =>
  async ({ headers }: FastifyRequest): Promise<void> => {
    const host = parsedUrl(`http://${headers.host ?? ''}`);
    if (!host || host.href !== `${host.origin}/` || !isOwnName(host.hostname, listeningOn)) {
      throw new Refused(
        403,
        'foreign-host',
        'This server does not answer to that name. Open the address that it printed.',
      );
    }
    if (headers.origin !== undefined && parsedUrl(headers.origin)?.host !== host.host) {
      throw new Refused(403, 'foreign-origin', "Requests from another site's page are refused.");
    }
  };
