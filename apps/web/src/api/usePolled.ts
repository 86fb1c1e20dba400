import { useEffect, useState } from 'react';
import { type Asked, useReply } from './useReply.ts';

const POLL_MS = 1500;

/** Asks again and again, for as long as the reply says that more is to come. */
export function usePolled<Reply>(
  url: string,
  isUnfinished: (reply: Reply) => boolean,
  everyMs: number = POLL_MS,
): Asked<Reply> {
  const [round, setRound] = useState(0);
  const asked = useReply<Reply>(url, round);
  const unfinished = asked.reply && isUnfinished(asked.reply) ? asked.reply : null;
  useEffect(() => {
    if (!unfinished) return undefined;
    const timer = setTimeout(() => setRound((count) => count + 1), everyMs);
    return () => clearTimeout(timer);
  }, [unfinished, everyMs]);
  return asked;
}
