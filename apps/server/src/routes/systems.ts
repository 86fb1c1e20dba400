import {
  type StoredSystem,
  type SystemList,
  saveSystemBody,
  storedSystemSchema,
  systemListSchema,
  systemQuery,
} from '@tenace/api';
import { InputError } from '@tenace/domain';
import { type App, Refused, replies } from '@tenace/http';
import type { FastifyRequest } from 'fastify';
import { playerOf, welcomePlayer } from '../identity.ts';
import { ownSystem } from '../own-system.ts';
import type { Services } from '../services.ts';

const MOST_SYSTEMS = 200;

/** SAYC passes its trial in a small part of this. */
const TRIAL_MS = 20_000;

export function systemRoutes(app: App, services: Services): void {
  const { systems } = services;

  async function list(request: FastifyRequest): Promise<SystemList> {
    const player = await playerOf(services, request);
    return { systems: player ? await systems.systemsOf(player) : [] };
  }

  async function refuseIfBroken(files: StoredSystem['files']): Promise<void> {
    const signal = AbortSignal.timeout(TRIAL_MS);
    try {
      await services.pool.run('trySystem', files, { signal });
    } catch (error) {
      if (signal.aborted)
        throw new Refused(400, 'bad-system', 'This system takes too long to load and bid. Make it smaller.');
      throw error instanceof InputError ? new Refused(400, 'bad-system', error.message) : error;
    }
  }

  app.get(
    '/api/systems',
    { schema: { summary: "The player's bidding systems", response: replies(systemListSchema) } },
    list,
  );

  app.get(
    '/api/system',
    {
      schema: {
        summary: 'One system, with its files',
        querystring: systemQuery,
        response: replies(storedSystemSchema),
      },
    },
    (request) => ownSystem(services, request, request.query.system_id),
  );

  app.post(
    '/api/save-system',
    { schema: { summary: 'Check and save a system', body: saveSystemBody, response: replies(storedSystemSchema) } },
    async (request, reply) => {
      const { system_id, version, ...content } = request.body;
      if (system_id) await ownSystem(services, request, system_id);
      else if ((await list(request)).systems.length >= MOST_SYSTEMS) {
        throw new Refused(400, 'too-many-systems', `You already have ${MOST_SYSTEMS} systems. Delete one first.`);
      }
      await refuseIfBroken(content.files);
      if (!system_id || !version) return systems.create(await welcomePlayer(services, request, reply), content);
      const saved = await systems.replace(system_id, version, content);
      if (!saved) throw new Refused(409, 'stale-version', 'This system has been saved elsewhere since you opened it.');
      return saved;
    },
  );

  app.post(
    '/api/delete-system',
    {
      schema: {
        summary: 'Delete a system; its games keep their copy',
        body: systemQuery,
        response: replies(systemListSchema),
      },
    },
    async (request) => {
      await systems.delete((await ownSystem(services, request, request.body.system_id)).system_id);
      return list(request);
    },
  );
}
