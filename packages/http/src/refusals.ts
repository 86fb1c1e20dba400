import { type RefusalBody, refusalSchema } from '@tenace/api';
import { InputError } from '@tenace/domain';
import { PackError } from '@tenace/rules';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

/** Thrown by a route to answer with a refusal. */
export class Refused extends Error {
  readonly status: number;
  readonly code: string;
  /** Seconds after which it is worth asking again. */
  readonly retryAfter: number | undefined;

  constructor(status: number, code: string, sentence: string, retryAfter?: number) {
    super(sentence);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export const tooLarge = (mostBytes: number): Refused =>
  new Refused(413, 'too-large', `The request is too large: the most is ${Math.round(mostBytes / 2 ** 20)} MB.`);

/** A route's replies, for its schema. */
export const replies = <Schema>(success: Schema): { 200: Schema; '4xx': typeof refusalSchema } => ({
  200: success,
  '4xx': refusalSchema,
});

function refusalFor(error: FastifyError, request: FastifyRequest): Refused | null {
  if (error instanceof Refused) return error;
  if (error instanceof InputError) return new Refused(400, 'malformed', error.message);
  if (error instanceof PackError) return new Refused(400, 'bad-system', error.message);
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return tooLarge(request.routeOptions.bodyLimit);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Refused(400, 'malformed', 'The body must be JSON, sent with "Content-Type: application/json".');
    default: {
      const status = error.statusCode ?? 500;
      return status < 500 ? new Refused(status, 'malformed', `The request is not valid: ${error.message}.`) : null;
    }
  }
}

export function sendRefusal(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const known = refusalFor(error, request);
  if (!known) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  const refusal = known ?? new Refused(500, 'server-fault', 'The server could not do that. Please try again.');
  const body: RefusalBody = { error: refusal.message, code: refusal.code };
  if (refusal.retryAfter) reply.header('retry-after', refusal.retryAfter);
  reply.status(refusal.status).send(body);
}
