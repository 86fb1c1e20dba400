import type { NewGameBody } from '@tenace/api';
import { otherSide, type Seat, sideOf } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useIsSaving } from '../systems/choice/saving.ts';
import { BUILT_IN_ENTRIES, chooseSystem, type Party, SAME, useChosenSystems } from '../systems/choice/system-choice.ts';
import './SystemChoice.css';

interface SystemFields {
  readonly fields: ReactNode;
  /** For a game in which only the player's own system can be chosen. */
  readonly ourField: ReactNode;
  /** Missing while the player's own systems are being read. */
  readonly ourName: string | undefined;
  readonly body: NewGameBody;
  /** It changes with the choice, and with any change to a system. */
  readonly revision: string;
  /** A game begun now would miss the last change to a card. */
  readonly isSaving: boolean;
}

/** The fields that choose each side's system, as last time. `more` goes beneath them. */
export function useSystemChoice(seat: Seat, more?: ReactNode): SystemFields {
  const chosen = useChosenSystems();
  const { ours, theirs, entries = BUILT_IN_ENTRIES } = chosen;
  const menu = (party: Party, label: string): ReactNode => (
    <label>
      {label}
      <select value={chosen[party]} onChange={({ target }) => chooseSystem(party, target.value)}>
        {party === 'theirs' && <option value={SAME}>The same</option>}
        {entries.map(({ system_id, name }) => (
          <option key={system_id} value={system_id}>
            {name}
          </option>
        ))}
        {!chosen.entries && chosen[party] && !entries.some(({ system_id }) => system_id === chosen[party]) && (
          <option value={chosen[party]}>…</option>
        )}
      </select>
    </label>
  );
  const ourField = menu('ours', 'Your side bids');
  return {
    ourField,
    ourName: entries.find(({ system_id }) => system_id === ours)?.name,
    body: { systems: { [sideOf(seat)]: ours, [otherSide(sideOf(seat))]: theirs || ours } },
    revision: JSON.stringify(chosen),
    isSaving: useIsSaving(),
    fields: (
      <div className="home-systems">
        {ourField}
        {menu('theirs', 'The opponents bid')}
        {more}
      </div>
    ),
  };
}
