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

async function request<Reply>(url: string, init: RequestInit): Promise<Reply> {
  const unreachable = (): never => {
    throw new ApiError(0, 'Tenace cannot be reached. Is it still running?');
  };
  const response = await fetch(url, init).catch(unreachable);
  const body: unknown = await response.json().catch(unreachable);
  if (!response.ok) throw new ApiError(response.status, (body as RefusalBody).error, body as RefusalBody);
  return body as Reply;
}

export const get = <Reply>(url: string): Promise<Reply> => request(url, { cache: 'no-store' });

export const post = <Reply>(route: string, body: object): Promise<Reply> =>
  request(`/api/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
