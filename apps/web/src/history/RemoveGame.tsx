import type { Refused } from '@tenace/api/client';
import { type ReactNode, useState } from 'react';
import { client } from '../api/client.ts';
import { askAgain, showReply } from '../api/useReply.ts';
import { UNFINISHED_GAMES } from '../home/unfinished-games.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';

interface RemoveGameProps {
  readonly gameId: string;
  readonly title: string;
  readonly isDaily: boolean;
}

export function RemoveGame({ gameId, title, isDaily }: RemoveGameProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function remove(): Promise<void> {
    try {
      showReply('listGames', await client.call('deleteGame', { game_id: gameId, ...UNFINISHED_GAMES }));
    } catch (failure) {
      const { code, message } = failure as Refused;
      // Another window, or a second tap, may have removed it.
      if (code !== 'no-such-game') return setError(message);
    }
    await askAgain('history');
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>Remove</Button>
      {asking && (
        <Dialog title="Remove this game?" onClose={() => setAsking(false)}>
          <p>
            <b>{title}</b>
          </p>
          <p>Its results, its reviews and its errors to practise go with it. This cannot be undone.</p>
          {isDaily && <p>Your scores stay in that day's standings, and you cannot start its boards again.</p>}
          {error && <p role="alert">{error}</p>}
          <LateTapGuard>
            <Button onClick={remove}>Remove it</Button>
          </LateTapGuard>
        </Dialog>
      )}
    </>
  );
}
