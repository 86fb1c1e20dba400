import { type GamesHere, type Holdings, type Player, Refused } from '@tenace/api';
import { type App, isLoopback, urlsOf } from '@tenace/http';
import { LinkStore } from '@tenace/store-sql';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import { addRoute } from '../http/routes.ts';
import type { Services } from '../services.ts';
import { playerOf, renewCookie, renewOthers } from './cookie.ts';
import { linkTo } from './link.ts';

interface PlayerRouteOptions {
  readonly host: string;
  readonly publicUrl?: URL | undefined;
  readonly log: FastifyBaseLogger;
}

const hasAnything = ({ games, systems, drafts = 0, classes = 0, answers = 0 }: Holdings): boolean =>
  games + systems + drafts + classes + answers > 0;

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

  /** The players besides this one to whom the tokens still lead. */
  async function othersAmong(
    request: FastifyRequest,
    tokens: readonly string[],
    player: string,
  ): Promise<Pick<Player, 'others'>> {
    const others = new Map<string, Player>();
    for (const token of tokens) {
      const owner = await links.ownerOf(token);
      if (owner && owner !== player && !others.has(owner))
        others.set(owner, { ...(await players.holdingsOf(owner)), link: linkTo(siteFor(request), token) });
    }
    return others.size > 0 ? { others: [...others.values()] } : {};
  }

  addRoute(app, 'player', async ({ name, new_link, others }, request, reply) => {
    const device = renewCookie(request, reply);
    const player = await players.enrol(device);
    if (typeof name === 'string') await players.rename(player, name || null);
    if (new_link) {
      await links.shutOutAllBut(device, player);
      log.info({ player }, 'A player cancelled their links');
    }
    const tokens = renewOthers(request, reply, others ?? []);
    return { ...(await shown(request, device, player)), ...(await othersAmong(request, tokens, player)) };
  });

  addRoute(app, 'openLink', async ({ token, games_here }, request, reply) => {
    const player = await links.ownerOf(token);
    if (!player) {
      const why = 'This link does not work: it is incomplete, or a newer one has replaced it.';
      throw new Refused('no-such-link', `${why} Whoever runs Tenace for you can make you another.`);
    }
    const holder = await playerOf(players, request);
    const other = holder !== player && holder;
    const here = other && (await players.holdingsOf(other));
    const occupied = other && here && hasAnything(here);
    // The device may be shared, or the link a stranger's, so only the person can say whose games these are.
    if (occupied && !games_here) {
      const details: Omit<GamesHere, 'error' | 'code'> = { here, linked: await players.holdingsOf(player) };
      const sentence = 'This device has games of its own. Say whether they "join" the link\'s, or "leave" them apart.';
      throw new Refused('games-here', sentence, { details });
    }
    const device = renewCookie(request, reply);
    const joined = occupied && games_here === 'join' ? other : undefined;
    const left = occupied && !joined ? await shown(request, device, other) : null;
    const tokens = renewOthers(request, reply, left ? [new URL(left.link).hash.slice(1)] : []);
    if (joined) await players.join(joined, player);
    else await players.admit(device, player);
    log.info({ player, joined }, 'A private link was opened');
    return { ...(await shown(request, device, player)), ...(await othersAmong(request, tokens, player)), left };
  });
}
