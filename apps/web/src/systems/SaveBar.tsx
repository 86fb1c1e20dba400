import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { useEditing } from './editing.ts';
import type { Drafting } from './useDraft.ts';

function noteOn({ fault, isOutdated }: Drafting): string {
  if (fault) return 'Mend the fault to save this. The robots still use the last saved version.';
  return isOutdated ? 'This was changed after you began. Saving replaces that change.' : 'Not saved yet.';
}

/** Stays in sight for as long as there is something to save. */
export function SaveBar({ draft }: { readonly draft: Drafting }): ReactNode {
  const { isSaving } = useEditing();
  if (!draft.isChanged) return null;
  return (
    <div className="systems-row systems-save paper">
      <p className="systems-grow">{noteOn(draft)}</p>
      <Button disabled={isSaving} onClick={draft.discard}>
        Discard
      </Button>
      <Button kind="primary" disabled={isSaving || draft.fault !== undefined} onClick={draft.save}>
        Save
      </Button>
    </div>
  );
}
