import {
  gamesHereSchema,
  type Holdings,
  openedLinkSchema,
  openLinkBody,
  type Player,
  playerBody,
  playerSchema,
} from '@tenace/api';
import { type App, isLoopback, Refused, replies, urlsOf } from '@tenace/http';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { playerOf, renewCookie } from '../identity.ts';
import type { Services } from '../services.ts';
import { LinkStore } from '../store/links.ts';
import { linkTo } from '../tokens.ts';

interface PlayerRouteOptions {
  readonly host: string;
  readonly publicUrl?: URL | undefined;
  readonly log: FastifyBaseLogger;
}

const hasAnything = ({ games, systems }: Holdings): boolean => games + systems > 0;

export function playerRoutes(app: App, services: Services, { host, publicUrl, log }: PlayerRouteOptions): void {
  const { players } = services;
  const links = new LinkStore(services.db);

  /** A link is for another device, so it names a loopback address only when the server has no other. */
  function siteFor({ headers, socket }: FastifyRequest): string | URL {
    if (publicUrl) return publicUrl;
    const asked = new URL(`http://${headers.host}`);
    const isLocal = isLoopback(asked.hostname.replace(/^\[|\]$/g, ''));
    return (isLocal && urlsOf(host, socket.localPort ?? 0).network[0]) || asked;
  }

  const shown = async (request: FastifyRequest, device: string, player: string): Promise<Player> => ({
    ...(await players.holdingsOf(player)),
    link: linkTo(siteFor(request), await links.shownOn(device, player)),
  });

  app.post(
    '/api/player',
    { schema: { summary: "The player's name and private link", body: playerBody, response: replies(playerSchema) } },
    async (request, reply) => {
      const { name, new_link } = request.body;
      const device = renewCookie(request, reply);
      const player = await players.enrol(device);
      if (typeof name === 'string') await players.rename(player, name || null);
      if (new_link) {
        await links.shutOutAllBut(device, player);
        log.info({ player }, 'A player cancelled their links');
      }
      return shown(request, device, player);
    },
  );

  app.post(
    '/api/open-link',
    {
      schema: {
        summary: 'Become the player whose private link this is',
        body: openLinkBody,
        response: { ...replies(openedLinkSchema), 409: gamesHereSchema },
      },
    },
    async (request, reply) => {
      const { token, games_here } = request.body;
      const player = await links.ownerOf(token);
      if (!player) {
        const why = 'This link does not work: it is incomplete, or a newer one has replaced it.';
        throw new Refused(404, 'no-such-link', `${why} Whoever runs Tenace for you can make you another.`);
      }
      const holder = await playerOf(services, request);
      const other = holder !== player && holder;
      const here = other && (await players.holdingsOf(other));
      const occupied = other && here && hasAnything(here);
      // The device may be shared, or the link a stranger's, so only the person can say whose games these are.
      if (occupied && !games_here) {
        return reply.status(409).send({
          error: 'This device has games of its own. Say whether they "join" the link\'s, or "leave" them apart.',
          code: 'games-here',
          here,
          linked: await players.holdingsOf(player),
        });
      }
      const device = renewCookie(request, reply);
      const joined = occupied && games_here === 'join' ? other : undefined;
      const left = occupied && !joined ? await shown(request, device, other) : null;
      if (joined) await players.join(joined, player);
      else await players.admit(device, player);
      log.info({ player, joined }, 'A private link was opened');
      return { ...(await shown(request, device, player)), left };
    },
  );
}
