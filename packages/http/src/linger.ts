import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';

const LINGER_MS = 5000;

async function* whileDiscarding(request: IncomingMessage, refusal: string): AsyncGenerator<string> {
  yield refusal;
  await finished(request.resume(), { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {});
}

/**
 * Sends a refusal at once, but lets the rest of the body arrive before hanging up. Otherwise the sender sees a broken
 * pipe in place of the refusal, and a proxy reports 502.
 */
export async function linger({ raw, method }: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  if (raw.complete || method !== 'POST' || reply.statusCode < 400 || typeof payload !== 'string') return payload;
  reply.header('content-length', Buffer.byteLength(payload));
  return Readable.from(whileDiscarding(raw, payload));
}
