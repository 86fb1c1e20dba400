import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { useEditing } from '../editor/editing.ts';
import type { Drafting } from './useDraft.ts';

function noteOn({ fault, isOutdated }: Drafting): string {
  if (fault) return `This cannot be saved yet. ${fault.reason}`;
  return isOutdated ? 'This was changed after you began. Saving replaces that change.' : 'Not saved yet.';
}

/** Stays in sight for as long as there is something to save. */
export function SaveBar({ draft, effect }: { readonly draft: Drafting; readonly effect?: ReactNode }): ReactNode {
  const { isSaving } = useEditing();
  if (!draft.isChanged) return null;
  return (
    <div className="systems-row systems-save paper">
      <div className="systems-grow">
        <p>
          <b>{noteOn(draft)}</b>
        </p>
        <div className="systems-save-effect">{effect}</div>
      </div>
      <Button disabled={isSaving} onClick={draft.discard}>
        Discard
      </Button>
      <Button kind="primary" disabled={isSaving || draft.fault !== undefined} onClick={draft.save}>
        Save
      </Button>
    </div>
  );
}
