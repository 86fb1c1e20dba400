import { Refused, refusalSchema } from '@tenace/api';
import { InputError } from '@tenace/domain';
import { PackError } from '@tenace/rules';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { STATUSES } from './statuses.ts';

export const tooLarge = (mostBytes: number): Refused =>
  new Refused('too-large', `The request is too large: the most is ${Math.round(mostBytes / 2 ** 20)} MB.`);

/** A route's replies, for its schema. */
export const replies = <Schema>(success: Schema): { 200: Schema; '4xx': typeof refusalSchema } => ({
  200: success,
  '4xx': refusalSchema,
});

interface Answer {
  readonly refusal: Refused;
  /** Where Fastify knows better than the code does. */
  readonly status?: number;
}

function answerTo(error: FastifyError, request: FastifyRequest): Answer | null {
  if (error instanceof Refused) return { refusal: error };
  if (error instanceof InputError) return { refusal: new Refused('malformed', error.message) };
  if (error instanceof PackError) return { refusal: new Refused('bad-system', error.message) };
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return { refusal: tooLarge(request.routeOptions.bodyLimit) };
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return {
        refusal: new Refused('malformed', 'The body must be JSON, sent with "Content-Type: application/json".'),
      };
    default: {
      const status = error.statusCode ?? 500;
      return status < 500
        ? { status, refusal: new Refused('malformed', `The request is not valid: ${error.message}.`) }
        : null;
    }
  }
}

export function sendRefusal(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const known = answerTo(error, request);
  if (!known) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  const refusal = known?.refusal ?? new Refused('server-fault', 'The server could not do that. Please try again.');
  if (refusal.retryAfter) reply.header('retry-after', refusal.retryAfter);
  reply.status(known?.status ?? STATUSES[refusal.code]).send(refusal.body);
}
