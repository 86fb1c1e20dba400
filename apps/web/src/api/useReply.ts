import { useEffect, useState } from 'react';
import { type ApiError, get } from './client.ts';

export interface Asked<Reply> {
  readonly reply?: Reply;
  readonly error?: ApiError;
}

/**
 * What the server says at `url`; empty while it is awaited, or when `url` is null. It asks again when `revision`
 * changes, keeping the old reply meanwhile, and for as long as the server cannot be reached or asks for patience.
 */
export function useReply<Reply>(url: string | null, revision?: string | number): Asked<Reply> {
  const [answer, setAnswer] = useState<Asked<Reply> & { readonly url: string }>();
  useEffect(() => {
    if (url === null) return undefined;
    let wanted = true;
    const ask = (): void => {
      if (!wanted) return;
      get<Reply>(url).then(
        (reply) => wanted && setAnswer({ url, reply }),
        (error: ApiError) => {
          if (wanted) setAnswer({ url, error });
          if (error.retryMs) setTimeout(ask, error.retryMs);
        },
      );
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [url, revision]);
  return answer?.url === url ? answer : {};
}
