import type { StoredSystem } from '@tenace/api';
import { DEFAULT_SYSTEM, DEFAULT_SYSTEM_NAME } from '@tenace/bidding';
import { Refused } from '@tenace/http';
import type { NamedSystem } from '@tenace/table';
import type { FastifyRequest } from 'fastify';
import { playerOf } from './identity.ts';
import type { Services } from './services.ts';

/** Someone else's system looks just like one that does not exist. */
export async function ownSystem(services: Services, request: FastifyRequest, id: string): Promise<StoredSystem> {
  const player = await playerOf(services, request);
  const system = player && (await services.systems.find(player, id));
  if (!system) throw new Refused(404, 'no-such-system', 'You have no system with that id.');
  return system;
}

/** The built-in system, or one of the player's as it now stands. */
export async function namedSystem(
  services: Services,
  request: FastifyRequest,
  id: string = DEFAULT_SYSTEM,
): Promise<NamedSystem> {
  if (id === DEFAULT_SYSTEM) return { name: DEFAULT_SYSTEM_NAME, source: id };
  const { name, files } = await ownSystem(services, request, id);
  return { name, source: files };
}
