import { parseRequest } from '@tenace/api';
import { InputError } from '@tenace/domain';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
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

/** Makes the app read JSON alone, check it with the routes' schemas, and refuse in sentences. */
export function speakJson(app: App): void {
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
}
