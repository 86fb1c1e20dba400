import { SEAT_NAMES, SEATS, type Seat } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Choice, type Option } from '../ui/Choice.tsx';
import { useStartGame } from './useStartGame.ts';

const SEAT_OPTIONS: readonly Option<Seat>[] = SEATS.map((seat) => ({ value: seat, label: SEAT_NAMES[seat] }));

export function NewGame(): ReactNode {
  const [seat, setSeat] = useState<Seat>('S');
  const { start, starting, error } = useStartGame();
  return (
    <section className="home-panel paper">
      <h2>New game</h2>
      <p className="quiet">Fresh deals, one board after another, for as long as you like.</p>
      <Choice legend="Your seat" options={SEAT_OPTIONS} value={seat} onChange={setSeat} />
      {error && <p role="alert">{error}</p>}
      <Button kind="primary" disabled={starting} onClick={() => start({ seat })}>
        Deal the cards
      </Button>
    </section>
  );
}
