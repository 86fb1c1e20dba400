import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../ui/Button.tsx';
import { useModeChoice } from './useModeChoice.tsx';
import { useSeatChoice } from './useSeatChoice.tsx';
import { useStartGame } from './useStartGame.ts';
import { useSystemChoice } from './useSystemChoice.tsx';

export function NewGame(): ReactNode {
  const { seat, strategy, fields } = useSeatChoice();
  const mode = useModeChoice();
  const systems = useSystemChoice(
    seat,
    <Link href="/card" className="button button-plain">
      Choose your conventions
    </Link>,
  );
  const { start, starting, error } = useStartGame();
  return (
    <section className="home-panel paper">
      <h2>New game</h2>
      {mode.fields}
      {fields}
      {systems.fields}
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
