import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { stringify } from 'yaml';
import { keepDraft, useDrafts } from '../drafts/drafts.ts';
import { NameButton } from '../NameButton.tsx';
import { lineIn } from '../words.ts';
import { editorOf } from './addresses.ts';
import { useEditing } from './editing.ts';

/** Begins the draft of a rule for `auction`, and opens it. */
export function NewRuleButton({ label, auction }: { readonly label: string; readonly auction?: string }): ReactNode {
  const { pack, outline, isBuiltIn } = useEditing();
  const drafts = useDrafts(pack.system_id);
  const [, navigate] = useLocation();
  const isTaken = (id: string): boolean => lineIn(outline, id) !== undefined || drafts.some((each) => each.id === id);

  async function begin(description: string): Promise<void> {
    // "my" keeps it from matching a name such as `takeout*` in another rule's auction.
    const stem = [
      'my',
      ...(description
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.slice(0, 3) ?? ['rule']),
    ].join('-');
    let id = stem;
    for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
    keepDraft({ pack: pack.system_id, kind: 'rule', id, text: stringify({ id, description, auction }), from: '' });
    navigate(editorOf('rule', id));
  }

  return !isBuiltIn && <NameButton label={label} name="" confirm="Write the rule" onName={begin} />;
}
