import type { ReactNode } from 'react';
import { useReply } from '../api/useReply.ts';
import { PupilsTraveller } from './PupilsTraveller.tsx';

const POLL_MS = 5000;

/** What a pupil sees of the others, on a board that they have finished. */
export default function ClassTraveller({
  gameId,
  board,
}: {
  readonly gameId: string;
  readonly board: number;
}): ReactNode {
  const asking = { isUnfinished: () => true, everyMs: POLL_MS };
  const { reply, error } = useReply('classTraveller', { game_id: gameId, board }, asking);
  return (
    <div className="game-score">
      {reply ? <PupilsTraveller {...reply} /> : <p className="quiet">{error?.message ?? 'Fetching the traveller…'}</p>}
    </div>
  );
}
