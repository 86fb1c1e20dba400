import { SEAT_NAMES } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { useModeChoice } from './useModeChoice.tsx';
import { useSeatChoice } from './useSeatChoice.tsx';
import { useStartGame } from './useStartGame.ts';
import { useSystemChoice } from './useSystemChoice.tsx';

/** A newcomer has nothing to choose, so the choices are out of sight until they are asked for. */
export function NewGame(): ReactNode {
  const [isChoosing, setChoosing] = useTabState('choosing-game', false);
  const { seat, strategy, fields } = useSeatChoice();
  const mode = useModeChoice();
  const systems = useSystemChoice(
    seat,
    <Link href="/card" className="button button-plain">
      Choose your conventions
    </Link>,
  );
  const { start, starting, error } = useStartGame();
  const terms = [mode.name, `You sit ${SEAT_NAMES[seat]}`, `${LEVEL_NAMES[strategy]} robots`, systems.ourName];
  return (
    <section className="home-panel home-game paper" data-open={isChoosing}>
      <header>
        <h2>New game</h2>
        <Button aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
          Options
        </Button>
      </header>
      {isChoosing ? (
        <>
          {mode.fields}
          {fields}
          {systems.fields}
        </>
      ) : (
        <p className="quiet">{terms.filter(Boolean).join(' · ')}</p>
      )}
      {error && <p role="alert">{error}</p>}
      <Button
        kind="primary"
        disabled={starting || systems.isSaving}
        onClick={() => start({ ...mode.body, ...systems.body, strategy, seat })}
      >
        Deal the cards
      </Button>
    </section>
  );
}
