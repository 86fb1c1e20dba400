import { DRILLS } from '@tenace/domain';
import type { ReactNode } from 'react';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { useSeatChoice } from '../home/useSeatChoice.tsx';
import { useStartGame } from '../home/useStartGame.ts';
import { useSystemChoice } from '../home/useSystemChoice.tsx';
import { Button } from '../ui/Button.tsx';

/** A drill takes the seat, the level and the systems that were last chosen for a game. */
export function Drills(): ReactNode {
  const { seat, strategy } = useSeatChoice();
  const { body, ourName, isSaving } = useSystemChoice(seat);
  const { start, starting, error } = useStartGame();
  return (
    <section className="paper">
      <h2>Drills</h2>
      <p>
        One part of the game, on fresh deals, for as long as you like. The Expert then takes your seat, and you score
        the difference.
      </p>
      <div className="lessons-buttons">
        {DRILLS.map((drill) => (
          <Button key={drill} disabled={starting || isSaving} onClick={() => start({ ...body, drill, seat, strategy })}>
            Only {drill}
          </Button>
        ))}
      </div>
      {error && <p role="alert">{error}</p>}
      <p className="quiet">
        {LEVEL_NAMES[strategy]} robots{ourName && `, and your side bids ${ourName}`}. Change that under Options on the
        home page.
      </p>
    </section>
  );
}
