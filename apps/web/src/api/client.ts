import type { RefusalBody } from '@tenace/api';

/** The server's refusal, or status 0 when it could not be reached. The message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  /** The whole refusal, for a route that says more than a sentence. */
  readonly body: RefusalBody | undefined;

  constructor(status: number, message: string, body?: RefusalBody) {
    super(message);
    this.body = body;
    this.status = status;
  }
}

export type Query = Readonly<Record<string, string | number>>;

export const apiUrl = (route: string, query: Query = {}): string =>
  `/api/${route}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;

function unreachable(): never {
  throw new ApiError(0, 'Tenace cannot be reached. Is it still running?');
}

async function accepted(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(unreachable);
  if (response.ok) return response;
  const refusal: RefusalBody = await response.json().catch(unreachable);
  throw new ApiError(response.status, refusal.error, refusal);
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
