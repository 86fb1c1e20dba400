import { SEAT_NAMES, SEATS, type Seat, STRATEGY_NAMES, STRONGEST_STRATEGY, type StrategyName } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { LEVEL_NAMES } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, type Option } from '../ui/Choice.tsx';
import { useModeChoice } from './useModeChoice.tsx';
import { useStartGame } from './useStartGame.ts';
import { useSystemChoice } from './useSystemChoice.tsx';

const SEAT_OPTIONS: readonly Option<Seat>[] = SEATS.map((seat) => ({ value: seat, label: SEAT_NAMES[seat] }));
const LEVEL_OPTIONS: readonly Option<StrategyName>[] = STRATEGY_NAMES.map((name) => ({
  value: name,
  label: LEVEL_NAMES[name],
}));

export function NewGame(): ReactNode {
  const [seat, setSeat] = useState<Seat>('S');
  const [strategy, setStrategy] = useState(STRONGEST_STRATEGY);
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
      <Choice legend="Your seat" options={SEAT_OPTIONS} value={seat} onChange={setSeat} />
      <Choice legend="The robots' level" options={LEVEL_OPTIONS} value={strategy} onChange={setStrategy} />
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
