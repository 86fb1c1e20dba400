import { hashKey, skipToken, useQuery } from '@tanstack/react-query';
import { type CallName, type InputOf, type OutputOf, Refused } from '@tenace/api/client';
import { client } from './client.ts';
import { QUERIES } from './queries.ts';
import { troubleWords } from './words.ts';

type Revision = string | number;

export interface Asked<Reply> {
  readonly reply: Reply | undefined;
  /** The one that the reply was asked at. */
  readonly revision: Revision | undefined;
  /** Why the last attempt failed, even while another is due. */
  readonly error: Refused | null;
}

interface Asking<Reply> {
  /** It asks again when this changes, and keeps the old reply meanwhile. */
  readonly revision?: Revision;
  /** It asks again and again, for as long as the reply says that more is to come. */
  readonly isUnfinished?: (reply: Reply) => boolean;
  readonly everyMs?: number;
}

/** What an operation answers; nothing while that is awaited, or when `input` is null. */
export function useReply<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | null,
  { revision, isUnfinished, everyMs = 1500 }: Asking<OutputOf<Name>> = {},
): Asked<OutputOf<Name>> {
  const { data, error, failureReason } = useQuery<{
    readonly reply: OutputOf<Name>;
    readonly revision?: Revision | undefined;
  }>({
    queryKey: [name, input, revision],
    queryFn:
      input === null
        ? skipToken
        : async ({ signal }) => ({ reply: await client.call(name, input, { signal }), revision }),
    placeholderData: (old, query) =>
      query && hashKey(query.queryKey.slice(0, 2)) === hashKey([name, input]) ? old : undefined,
    refetchInterval: ({ state }) => (!state.error && state.data && isUnfinished?.(state.data.reply) ? everyMs : false),
  });
  const failure = failureReason ?? error;
  return {
    reply: data?.reply,
    revision: data?.revision,
    error: failure && new Refused(failure.code, troubleWords(failure)),
  };
}

/** After a change: whatever shows an answer of this operation asks again. */
export const askAgain = (name: CallName): Promise<void> => QUERIES.invalidateQueries({ queryKey: [name] });

/** After a change whose reply is the new answer. */
export function showReply<Name extends CallName>(name: Name, reply: OutputOf<Name>): void {
  QUERIES.setQueriesData({ queryKey: [name] }, { reply });
}
