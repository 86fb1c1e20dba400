import type { RefusalBody } from '@tenace/api';

/** The server's refusal, or status 0 when it could not be reached. The message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  /** The whole refusal, for a route that says more than a sentence. */
  readonly body: RefusalBody | undefined;
  /** When to ask again, if the trouble is of a kind that passes. */
  readonly retryMs: number | undefined;

  constructor(status: number, message: string, body?: RefusalBody, retryMs?: number) {
    super(message);
    this.body = body;
    this.status = status;
    this.retryMs = retryMs;
  }
}

export type Query = Readonly<Record<string, string | number>>;

export const apiUrl = (route: string, query: Query = {}): string =>
  `/api/${route}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;

const RETRY_MS = 2000;

function unreachable(): never {
  throw new ApiError(0, 'Tenace cannot be reached. Is it still running?', undefined, RETRY_MS);
}

/** A proxy refuses with a page, not a sentence. */
const PROXY_REFUSALS: Readonly<Record<number, string>> = {
  413: 'That is too large to send.',
  429: 'That is too many requests at once. Wait a moment, and try again.',
};

async function accepted(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(unreachable);
  if (response.ok) return response;
  const { status, headers } = response;
  const retryMs = 1000 * Number(headers.get('retry-after')) || (status === 429 ? RETRY_MS : undefined);
  const refusal: RefusalBody | null = await response.json().catch(() => null);
  const sentence = refusal?.error ?? PROXY_REFUSALS[status] ?? unreachable();
  throw new ApiError(status, sentence, refusal ?? undefined, retryMs);
}

const request = async <Reply>(url: string, init: RequestInit): Promise<Reply> =>
  (await accepted(url, init)).json().catch(unreachable);

export const get = <Reply>(url: string): Promise<Reply> => request(url, { cache: 'no-store' });

export const getFile = async (url: string): Promise<Blob> => (await accepted(url, {})).blob().catch(unreachable);

export const post = <Reply>(route: string, body: object): Promise<Reply> =>
  request(`/api/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
