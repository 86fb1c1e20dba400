import type { Caller } from '@tenace/app';
import { isToken, newToken, type PlayerStore } from '@tenace/store-sql';
import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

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

export async function playerOf(players: PlayerStore, request: FastifyRequest): Promise<string | null> {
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

/** The player behind a request, as the application asks for them. */
export const callerOf = (players: PlayerStore, request: FastifyRequest, reply: FastifyReply): Caller => ({
  player: () => playerOf(players, request),
  enrol: () => players.enrol(renewCookie(request, reply)),
});
