import { useMutation } from '@tanstack/react-query';
import { builtInSystem, SIDE_NAMES, SIDES, type Side, SYSTEM_NAMES } from '@tenace/domain';
import type { LessonSystem } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { client } from '../../api/client.ts';
import { BUILT_IN_ENTRIES, useChosenSystems } from '../../systems/choice/system-choice.ts';
import { useEditing } from './editing.ts';

const COPY = '';

/** A built-in system by its name, or a copy of one of the teacher's own as it now is. */
export async function lessonSystem(id: string): Promise<LessonSystem> {
  const builtIn = builtInSystem(id);
  if (builtIn) return { name: SYSTEM_NAMES[builtIn], source: builtIn };
  const { name, files } = await client.call('getSystem', { system_id: id });
  return { name, source: files };
}

export function SystemFields(): ReactNode {
  const { lesson, edit } = useEditing();
  const { entries = BUILT_IN_ENTRIES } = useChosenSystems();
  const { mutate: choose, error } = useMutation({
    async mutationFn({ side, id }: { side: Side; id: string }): Promise<void> {
      const system = await lessonSystem(id);
      edit(({ systems }) => ({ systems: { ...systems, [side]: system } }));
    },
  });
  const hasCopy = SIDES.some((side) => typeof lesson.systems[side].source !== 'string');
  return (
    <>
      <div className="teach-row">
        {SIDES.map((side) => {
          const { name, source } = lesson.systems[side];
          return (
            <label key={side} className="teach-field teach-grow">
              {SIDE_NAMES[side]} bid
              <select
                value={typeof source === 'string' ? source : COPY}
                onChange={({ target }) => choose({ side, id: target.value })}
              >
                {typeof source !== 'string' && <option value={COPY}>{name} (the lesson's copy)</option>}
                {entries.map((entry) => (
                  <option key={entry.system_id} value={entry.system_id}>
                    {entry.name}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      {hasCopy && (
        <p className="quiet">The lesson keeps its own copy. If you change your system, choose it here again.</p>
      )}
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
