import { Refused } from '@tenace/api';
import type { FastifyRequest } from 'fastify';
import { isOwnName } from './addresses.ts';

const parsedUrl = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/** Another site's page can reach a local server by its own name (DNS rebinding) or from its own origin. Both are refused. */
export const refuseStrangers =
  (listeningOn: string, publicUrl?: URL) =>
  async ({ headers }: FastifyRequest): Promise<void> => {
    const host = parsedUrl(`http://${headers.host ?? ''}`);
    const isOwn = host && isOwnName(host.hostname, listeningOn);
    if (!host || host.href !== `${host.origin}/` || !(isOwn || host.hostname === publicUrl?.hostname)) {
      throw new Refused(
        'foreign-host',
        'This server does not answer to that name. Open the address that it printed, or start it with --public-url.',
      );
    }
    if (headers.origin === undefined) return;
    const origin = parsedUrl(headers.origin);
    if (!origin || !(origin.origin === publicUrl?.origin || (isOwn && origin.host === host.host))) {
      throw new Refused('foreign-origin', "Requests from another site's page are refused.");
    }
  };
