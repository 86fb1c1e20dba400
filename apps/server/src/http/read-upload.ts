import type { Readable } from 'node:stream';
import { errorCodes, type FastifyRequest } from 'fastify';

/** Copies each part as it arrives. Fastify would join them at the end, which holds the event loop for 50 MB at once. */
export async function readUpload({ headers, routeOptions }: FastifyRequest, body: Readable): Promise<Buffer> {
  const room = Number(headers['content-length'] ?? routeOptions.bodyLimit);
  if (room > routeOptions.bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  const bytes = Buffer.alloc(room);
  let length = 0;
  try {
    // The connection must outlive a refusal, to carry it.
    for await (const part of body.iterator({ destroyOnReturn: false })) {
      if (length + part.length > room) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
      length += part.copy(bytes, length);
    }
  } catch (error) {
    // A caller who hangs up is no fault of the server's.
    throw Object.assign(error as Error, { statusCode: Object(error).statusCode ?? 400 });
  }
  return bytes.subarray(0, length);
}
