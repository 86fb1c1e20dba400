import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type CallName,
  type CheckedInputOf,
  type Download,
  isShorterThan,
  jsonParts,
  type Operation,
  type OperationName,
  type OutputOf,
  operationOf,
  schemaOf,
} from '@tenace/api';
import { type App, replies, STATUSES, tooLarge } from '@tenace/http';
import type { FastifyReply, FastifyRequest, FastifySchema, RouteOptions, RouteShorthandOptions } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { readUpload } from './read-upload.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's row in the table of operations. */
    readonly operation?: Operation;
  }
}

type Answer<Name extends OperationName> = Name extends CallName ? OutputOf<Name> : unknown;

export type RouteHandler<Name extends OperationName> = (
  input: CheckedInputOf<Name>,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<Answer<Name>>;

function schemaFor({ method, summary, input, output, refusal }: Operation): FastifySchema {
  const [takes, gives] = [schemaOf(input), schemaOf(output)];
  return {
    summary,
    ...(takes && { [method === 'GET' ? 'querystring' : 'body']: takes }),
    ...(gives && {
      response: { ...replies(gives), ...(refusal && { [STATUSES[refusal.code]]: schemaOf(refusal.schema) }) },
    }),
  };
}

function sizeLimitOf({ large }: Operation): RouteShorthandOptions {
  if (!large) return {};
  const { megabytes, field } = large;
  async function preValidation({ body, headers, server }: FastifyRequest): Promise<void> {
    const usual = server.initialConfig.bodyLimit ?? 0;
    if (field && Number(headers['content-length']) > usual && !Object(body)[field]) throw tooLarge(usual);
  }
  return { bodyLimit: megabytes * 2 ** 20, preValidation };
}

function inputOf({ method, input }: Operation, { query, body }: FastifyRequest): unknown {
  if (input === 'file') return { bytes: body ?? new Uint8Array() };
  return method === 'GET' ? query : body;
}

/** A file has no zod schema, so it is described here. */
const describingFile: typeof jsonSchemaTransform = (route) => {
  const described = jsonSchemaTransform(route);
  const file = { consumes: ['application/octet-stream'], body: { type: 'string', format: 'binary' } };
  return { ...described, schema: { ...described.schema, ...file } };
};

function fileFor(reply: FastifyReply, { name, type, bytes }: Download): Buffer {
  reply.type(type).header('content-disposition', `attachment; filename="${name}"`);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

async function* inTurns(parts: Iterable<string>): AsyncGenerator<string> {
  for (const part of parts) {
    yield part;
    await nextTurn();
  }
}

const LONG_LIST = 500_000;

/** A player may have any number of games, so a long list of them is sent in parts. */
function listFor(reply: FastifyReply, list: unknown): unknown {
  if (isShorterThan(list, LONG_LIST)) return list;
  reply.type('application/json; charset=utf-8');
  return Readable.from(inTurns(jsonParts(list)));
}

/** Adds an operation's route. All but its handler comes from the table, and so does its OpenAPI. */
export function addRoute<Name extends OperationName>(app: App, name: Name, handle: RouteHandler<Name>): void {
  const operation = operationOf(name);
  const takesFile = operation.input === 'file';
  const route: RouteOptions = {
    method: operation.method,
    url: operation.path,
    config: { operation, ...(takesFile && { swaggerTransform: describingFile }) },
    schema: schemaFor(operation),
    ...sizeLimitOf(operation),
    ...(operation.output === 'events' && { sse: 'manual', exposeHeadRoute: false }),
    async handler(request, reply) {
      const output = await handle(inputOf(operation, request) as CheckedInputOf<Name>, request, reply);
      if (operation.output === 'gameListSchema') return listFor(reply, output);
      return operation.output === 'file' ? fileFor(reply, output as Download) : output;
    },
  };
  if (!takesFile) return void app.route(route);
  // A device gives a file whatever type it likes.
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', readUpload);
    scope.route(route);
  });
}
