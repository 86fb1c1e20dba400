import { type GameMode, MOST_BOARDS } from '@tenace/domain';
import type { FileRecord } from '@tenace/formats';
import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../bridge/words.ts';
import { MODE_NAMES } from '../scores/words.ts';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { boardsOfSet, dealsOf, type FileDeal, setFrom } from './sets.ts';
import type { Seating } from './useSeating.tsx';

const MODES = (['practice', 'imps', 'matchpoints'] as const).map((value) => ({ value, label: MODE_NAMES[value] }));

function usualMode(deals: readonly FileDeal[]): GameMode {
  if (deals.every(({ tables }) => tables.length === 0)) return 'practice';
  const isTeams =
    deals[0]?.record.scoring?.toUpperCase().includes('IMP') ?? deals.every(({ tables }) => tables.length <= 2);
  return isTeams ? 'imps' : 'matchpoints';
}

function comparisonWords(set: readonly FileDeal[], mode: GameMode): string {
  if (mode === 'practice') return 'Each board is scored on its own.';
  const results = set.flatMap(({ tables }) => tables).length;
  const without = set.filter(({ tables }) => tables.length === 0).length;
  if (results === 0) return 'Robots play the same boards at other tables.';
  const robots = without > 0 ? `, and with robots on the ${counted(without, 'board')} without any` : '';
  return `Your scores are compared with ${counted(results, 'recorded result')}${robots}.`;
}

interface SetProps {
  /** Tells one lot of boards from the next, so that each has its own choices. */
  readonly id: number;
  readonly seating: Seating;
}

function SetForm({ id, deals, seating }: SetProps & { readonly deals: readonly FileDeal[] }): ReactNode {
  const [chosen, choose] = useTabState(`set ${id}`, {
    mode: usualMode(deals),
    from: 0,
    length: MOST_BOARDS,
  });
  const { mode, from, length } = chosen;
  const longest = setFrom(deals, from);
  const set = longest.slice(0, length);
  return (
    <div className="deals-form">
      <div className="deals-row">
        <label>
          Start at
          <select value={from} onChange={({ target }) => choose({ ...chosen, from: Number(target.value) })}>
            {deals.map(({ record }, place) => (
              <option key={record.deal} value={place}>
                Board {record.board}
              </option>
            ))}
          </select>
        </label>
        <label>
          Length
          <select value={set.length} onChange={({ target }) => choose({ ...chosen, length: Number(target.value) })}>
            {longest.map(({ record }, place) => (
              <option key={record.deal} value={place + 1}>
                {counted(place + 1, 'board')}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Choice<GameMode>
        legend="Scoring"
        options={MODES}
        value={mode}
        onChange={(next) => choose({ ...chosen, mode: next })}
      />
      <p>{comparisonWords(set, mode)}</p>
      {seating.trouble}
      <Button
        kind="primary"
        disabled={seating.starting}
        onClick={() => seating.start({ mode, boards: boardsOfSet(set) })}
      >
        Take your seat
      </Button>
    </div>
  );
}

export function SetOffer({ id, records, seating }: SetProps & { readonly records: readonly FileRecord[] }): ReactNode {
  const deals = useMemo(() => dealsOf(records), [records]);
  const [open, setOpen] = useState(false);
  if (deals.length === 0) return null;
  const hasResults = deals.some(({ tables }) => tables.length > 0);
  return (
    <>
      <Button kind="primary" onClick={() => setOpen(true)}>
        Play these boards {hasResults ? 'against the recorded tables' : 'as a set'}
      </Button>
      {open && (
        <Dialog title="Play a set" onClose={() => setOpen(false)}>
          <SetForm id={id} deals={deals} seating={seating} />
        </Dialog>
      )}
    </>
  );
}
