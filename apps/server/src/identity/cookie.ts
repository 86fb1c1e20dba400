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
/** The links of the players whom this device has left. Safari clears what a page stores, but not a server's cookie. */
const OTHERS_COOKIE = 'tenace_others';
const MOST_OTHERS = 30;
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

function setCookie({ server }: FastifyRequest, reply: FastifyReply, name: string, value: string): void {
  const terms = {
    httpOnly: true,
    secure: server.secureCookie,
    sameSite: 'lax',
    path: '/',
    maxAge: COOKIE_SECONDS,
  } as const;
  reply.header('set-cookie', serialize(name, value, terms));
}

/** The device's token, which is new if it had none. Its cookie starts its 400 days again. */
export function renewCookie(request: FastifyRequest, reply: FastifyReply): string {
  // Servers on different ports share cookies, so replacing an unknown token would cut the player off from another's games.
  const token = tokenOf(request) ?? newToken();
  setCookie(request, reply, COOKIE, token);
  holders.delete(request);
  return token;
}

/** The tokens of the links that the device has left, latest first, with `added` among them. They too start their days again. */
export function renewOthers(request: FastifyRequest, reply: FastifyReply, added: readonly string[] = []): string[] {
  const kept = parse(request.headers.cookie ?? '')[OTHERS_COOKIE]?.split('.') ?? [];
  const tokens = [...new Set([...added, ...kept])].filter(isToken).slice(0, MOST_OTHERS);
  if (tokens.length > 0) setCookie(request, reply, OTHERS_COOKIE, tokens.join('.'));
  return tokens;
}

/** The player behind a request, as the application asks for them. */
export const callerOf = (players: PlayerStore, request: FastifyRequest, reply: FastifyReply): Caller => ({
  player: () => playerOf(players, request),
  enrol() {
    const device = renewCookie(request, reply);
    renewOthers(request, reply);
    return players.enrol(device);
  },
});
