import type { RefusalBody } from '@tenace/api';
import {
  type CallName,
  type CallOptions,
  type Download,
  type InputOf,
  type OperationName,
  type OutputOf,
  operationOf,
  type RefusalCode,
  Refused,
  type Upload,
} from '@tenace/api/client';
import { unreachable } from '../../api/time-limits.ts';

const RETRY_SECONDS = 2;

/** A proxy refuses with a page, not a sentence. */
const PROXY_REFUSALS: Readonly<Record<number, RefusalBody>> = {
  413: { code: 'too-large', error: 'That is too large to send.' },
  429: { code: 'too-fast', error: 'That is too many requests at once. Wait a moment, and try again.' },
};

async function refusalIn(response: Response): Promise<Refused> {
  const { status, headers } = response;
  const sent: Partial<RefusalBody> | null = await response.json().catch(() => null);
  const body = sent?.error ? (sent as RefusalBody) : PROXY_REFUSALS[status];
  if (!body) return unreachable();
  const { code, error, ...details } = body;
  const retryAfter = Number(headers.get('retry-after')) || (status === 429 ? RETRY_SECONDS : undefined);
  return new Refused(code as RefusalCode, error, { details, retryAfter });
}

export function urlOf(name: OperationName, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${operationOf(name).path}?${new URLSearchParams(given)}`;
}

function send(name: CallName, input: object, signal: AbortSignal | undefined): Promise<Response> {
  const { method, path, input: takes } = operationOf(name);
  if (method === 'GET') return fetch(urlOf(name, input), { cache: 'no-store', signal });
  const [type, body] =
    takes === 'file'
      ? ['application/octet-stream', (input as Upload).bytes]
      : ['application/json', JSON.stringify(input)];
  return fetch(path, { method, headers: { 'content-type': type }, body, signal });
}

const downloadIn = async (response: Response): Promise<Download> => ({
  name: /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'tenace',
  type: response.headers.get('content-type') ?? '',
  bytes: new Uint8Array(await response.arrayBuffer()),
});

export async function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  { signal }: CallOptions = {},
): Promise<OutputOf<Name>> {
  function lost(): never {
    signal?.throwIfAborted();
    throw unreachable();
  }
  const response = await send(name, input as object, signal).catch(lost);
  if (!response.ok) throw await refusalIn(response);
  return (operationOf(name).output === 'file' ? downloadIn(response) : response.json()).catch(lost);
}
