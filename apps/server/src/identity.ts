import { Refused } from '@tenace/http';
import type { Game } from '@tenace/table';
import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from './services.ts';

import { isToken, newToken } from './tokens.ts';

declare module 'fastify' {
  interface FastifyInstance {
    readonly secureCookie: boolean;
  }
}

const COOKIE = 'tenace_player';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The limits and the route both ask who is calling. */
const holders: WeakMap<FastifyRequest, Promise<string | null>> = new WeakMap();

function tokenOf(request: FastifyRequest): string | null {
  const token = parse(request.headers.cookie ?? '')[COOKIE];
  return token && isToken(token) ? token : null;
}

export async function playerOf({ players }: Services, request: FastifyRequest): Promise<string | null> {
  const known = holders.get(request);
  if (known) return known;
  const token = tokenOf(request);
  if (!token) return null;
  const holder = players.holderOf(token);
  holders.set(request, holder);
  return holder;
}

/** The device's token, which is new if it had none. Its cookie starts its 400 days again. */
export function renewCookie(request: FastifyRequest, reply: FastifyReply): string {
  // Servers on different ports share cookies, so replacing an unknown token would cut the player off from another's games.
  const token = tokenOf(request) ?? newToken();
  const secure = request.server.secureCookie;
  reply.header(
    'set-cookie',
    serialize(COOKIE, token, { httpOnly: true, secure, sameSite: 'lax', path: '/', maxAge: COOKIE_SECONDS }),
  );
  holders.delete(request);
  return token;
}

/** The player behind a request, who is enrolled if new. */
export const welcomePlayer = ({ players }: Services, request: FastifyRequest, reply: FastifyReply): Promise<string> =>
  players.enrol(renewCookie(request, reply));

/** Someone else's game looks just like one that does not exist. */
export async function ownGame(services: Services, request: FastifyRequest, id: string): Promise<Game> {
  const player = await playerOf(services, request);
  const game = player && (await services.tables.open(id));
  // A game in memory may still name a player who has since been joined to this one.
  if (game && (game.player === player || (await services.players.hasGame(player, id)))) return game;
  throw new Refused(404, 'no-such-game', 'You have no game with that id.');
}
