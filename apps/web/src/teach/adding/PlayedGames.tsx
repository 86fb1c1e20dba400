import type { PastGame } from '@tenace/api';
import type { OpenedLesson } from '@tenace/formats/lessons';
import { withSeat } from '@tenace/lessons/editing';
import { type ReactNode, useState } from 'react';
import { client } from '../../api/client.ts';
import { useReply } from '../../api/useReply.ts';
import { counted } from '../../bridge/words.ts';
import { MODE_NAMES } from '../../scores/words.ts';
import { Button } from '../../ui/Button.tsx';
import { WHEN } from '../when.ts';
import { readLesson } from './read-lesson.ts';

/** Its finished boards, as they were bid and played, with the pupil in the teacher's seat. */
export async function readGame({ game_id, user_position }: PastGame): Promise<OpenedLesson> {
  const { bytes, name } = await client.call('exportBoards', { game_id, format: 'json' });
  const { lesson, messages } = await readLesson(bytes, name);
  const boards = lesson.boards.map((board) =>
    withSeat({ ...board, start: 0, before: '', notes: [], after: '' }, user_position),
  );
  return { lesson: { ...lesson, boards }, messages };
}

export function PlayedGames({ onChoose }: { readonly onChoose: (game: PastGame) => void }): ReactNode {
  const [skip, setSkip] = useState(0);
  const { reply, error } = useReply('history', { skip });
  if (!reply) return error && <p role="alert">{error.message}</p>;
  const games = reply.games.filter(({ boards }) => boards.length > 0);
  return (
    <>
      <p>{games.length > 0 ? 'Choose a game, and then its boards.' : 'There are no finished boards here.'}</p>
      {games.map((game) => (
        <Button key={game.game_id} onClick={() => onChoose(game)}>
          {game.name ?? MODE_NAMES[game.mode]} · {WHEN.format(new Date(game.started_at))} ·{' '}
          {counted(game.boards.length, 'board')}
        </Button>
      ))}
      {reply.more && <Button onClick={() => setSkip(skip + reply.games.length)}>Older games</Button>}
    </>
  );
}
