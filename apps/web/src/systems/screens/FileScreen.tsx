import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { SaveBar } from '../drafts/SaveBar.tsx';
import { useDraft } from '../drafts/useDraft.ts';
import { editorOf } from '../editor/addresses.ts';
import { useEditing } from '../editor/editing.ts';
import { YamlField } from '../form/YamlField.tsx';
import { exportPack } from '../library/import-export.ts';
import { baseNameOf } from '../words.ts';

export function FileScreen({ id }: { readonly id: string }): ReactNode {
  const { pack, outline, isBuiltIn } = useEditing();
  const [, navigate] = useLocation();
  const names = Object.keys(pack.files);
  const name = names.includes(id) ? id : (names[0] as string);
  const draft = useDraft('file', name, pack.files[name] ?? '');
  return (
    <>
      <section className="systems-panel paper">
        <div className="systems-row">
          <h2 className="systems-grow">The file</h2>
          <Button onClick={() => exportPack(pack)}>Export</Button>
        </div>
        <p>
          Export what is saved, to keep it or to give it to someone.
          {baseNameOf(outline) && ` The file holds only what differs from ${baseNameOf(outline)}.`}
        </p>
        {names.length > 1 && (
          <Choice
            legend="File"
            options={names.map((value) => ({ value, label: value }))}
            value={name}
            onChange={(file) => navigate(editorOf('file', file), { replace: true })}
          />
        )}
        <YamlField label="The whole file in YAML" draft={draft} isFixed={isBuiltIn} isFile />
      </section>
      <SaveBar draft={draft} />
    </>
  );
}
