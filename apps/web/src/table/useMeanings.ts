import type { Meanings, PlayState } from '@tenace/api';
import { useReply } from '../api/useReply.ts';

/** While the next reply is awaited, the last one holds only for the calls that have not been taken back. */
export function useMeanings({ game_id, auction }: PlayState, board: string): Meanings | undefined {
  const now = [board, ...auction];
  const { reply, revision } = useReply('meanings', { game_id }, { revision: now.join() });
  if (!reply || revision === now.join()) return reply;
  const then = String(revision).split(',');
  const parting = then.findIndex((each, place) => each !== now[place]);
  const standing = (parting < 0 ? then.length : parting) - 1;
  return { ...reply, auction: reply.auction.slice(0, Math.max(0, standing)), legal_calls: {} };
}
