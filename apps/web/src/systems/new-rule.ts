import { useLocation } from 'wouter';
import { stringify } from 'yaml';
import { keepDraft, useDrafts } from './drafts.ts';
import { useEditing } from './editing.ts';
import { editorOf } from './places.ts';
import { lineIn } from './words.ts';

/** Begins the draft of a rule with these fields, and opens it. */
export function useNewRule(): (fields: object) => void {
  const { pack, outline } = useEditing();
  const drafts = useDrafts(pack.system_id);
  const [, navigate] = useLocation();
  const isTaken = (id: string): boolean => lineIn(outline, id) !== undefined || drafts.some((each) => each.id === id);
  return (fields) => {
    let number = 1;
    while (isTaken(`my-rule-${number}`)) number++;
    const id = `my-rule-${number}`;
    keepDraft({ pack: pack.system_id, kind: 'rule', id, text: stringify({ id, ...fields }), from: '' });
    navigate(editorOf('rule', id));
  };
}
