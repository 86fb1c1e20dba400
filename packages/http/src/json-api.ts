import { parseRequest } from '@tenace/api';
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
import { sendRefusal } from './refusals.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** An app that reads JSON alone, checks it with its routes' schemas, and refuses in sentences. */
export function jsonApp(log: FastifyBaseLogger): App {
  const app = fastify({
    // Fastify's own notes on each address and each request are noise to a host.
    loggerInstance: log.child({}, { level: 'warn' }),
    // Event streams never end by themselves.
    forceCloseConnections: true,
    frameworkErrors: sendRefusal,
  }).withTypeProvider<ZodTypeProvider>();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: unknown, body: string): Promise<unknown> => {
      try {
        return body.trim() === '' ? {} : JSON.parse(body.replace(/^\uFEFF/, ''));
      } catch {
        throw new InputError('The body is not valid JSON.');
      }
    },
  );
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
  return app;
}
