import { randomBytes } from 'node:crypto';
import { Refused } from '@tenace/http';
import type { Game } from '@tenace/table';
import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from './services.ts';

const COOKIE = 'tenace_player';
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

function tokenOf(request: FastifyRequest): string | null {
  const token = parse(request.headers.cookie ?? '')[COOKIE];
  return token && /^[\w-]{43}$/.test(token) ? token : null;
}

export async function playerOf({ players }: Services, request: FastifyRequest): Promise<string | null> {
  const token = tokenOf(request);
  return token && players.holderOf(token);
}

/** The player behind a request, who is enrolled if new. Their cookie starts its 400 days again. */
export async function welcomePlayer(
  { players }: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<string> {
  // Servers on different ports share cookies, so replacing an unknown token would cut the player off from another's games.
  const token = tokenOf(request) ?? randomBytes(32).toString('base64url');
  const player = await players.enrol(token);
  reply.header(
    'set-cookie',
    serialize(COOKIE, token, { httpOnly: true, sameSite: 'lax', path: '/', maxAge: COOKIE_SECONDS }),
  );
  return player;
}

/** Someone else's game looks just like one that does not exist. */
export async function ownGame(services: Services, request: FastifyRequest, id: string): Promise<Game> {
  const player = await playerOf(services, request);
  const game = player && (await services.tables.open(id));
  if (!game || game.player !== player) throw new Refused(404, 'no-such-game', 'You have no game with that id.');
  return game;
}
