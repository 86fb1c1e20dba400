import { setImmediate as nextTurn } from 'node:timers/promises';
import { MOST_MEMBERS, parseRequest, parsingJson } from '@tenace/api';
import { InputError } from '@tenace/domain';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import { fastify } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import type { AddressTest } from './address-list.ts';
import { linger } from './linger.ts';
import { sendRefusal } from './refusals.ts';
import { stopGently } from './stopping.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** For a request to arrive whole: time for the largest body on a poor line. */
const ARRIVAL_MS = 120_000;

async function parseBody(_: unknown, body: string): Promise<unknown> {
  if (body.trim() === '') return {};
  try {
    const steps = parsingJson(body.replace(/^\uFEFF/, ''), MOST_MEMBERS);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await nextTurn();
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The body is not valid JSON.');
  }
}

/**
 * An app that reads JSON alone, checks it with its routes' schemas, and refuses in sentences.
 * It takes a client's address from X-Forwarded-For only when the sender `isProxy`.
 */
export function jsonApp(log: FastifyBaseLogger, isProxy?: AddressTest): App {
  const app = fastify({
    // Fastify's own notes on each address and each request are noise to a host.
    loggerInstance: log.child({}, { level: ['trace', 'debug', 'info'].includes(log.level) ? 'warn' : log.level }),
    // Both are left to `stopGently`, after which no connection is worth waiting for.
    return503OnClosing: false,
    forceCloseConnections: true,
    requestTimeout: ARRIVAL_MS,
    trustProxy: isProxy ?? false,
    frameworkErrors: sendRefusal,
  }).withTypeProvider<ZodTypeProvider>();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, parseBody);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data: unknown) => {
    try {
      return { value: parseRequest(schema, data ?? {}) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // The type checker already holds replies to their schemas.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendRefusal);
  app.addHook('onSend', linger);
  stopGently(app);
  return app;
}
