import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { SaveBar } from '../drafts/SaveBar.tsx';
import { useDraft } from '../drafts/useDraft.ts';
import { useEditing } from '../editor/editing.ts';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { RuleForm } from '../form/RuleForm.tsx';
import { YamlField } from '../form/YamlField.tsx';
import { spaced } from '../words.ts';

function ConditionEditor({ id, saved }: { readonly id: string; readonly saved: string }): ReactNode {
  const { isBuiltIn } = useEditing();
  const draft = useDraft('condition', id, saved);
  return (
    <>
      <div className="systems-columns">
        <section className="systems-panel paper">
          <div className="systems-row">
            <h2 className="systems-grow">What “{spaced(id)}” means</h2>
            <Button onClick={() => history.back()}>Back</Button>
          </div>
          <p className="quiet">A change here counts in every rule that uses this term.</p>
          <RuleForm draft={draft} isFixed={isBuiltIn} only="when" />
        </section>
        <section className="systems-panel paper">
          <YamlField label="The same in YAML" draft={draft} isFixed={isBuiltIn} />
        </section>
      </div>
      <SaveBar draft={draft} />
    </>
  );
}

/** A named condition, which several rules share. */
export function ConditionScreen({ id }: { readonly id: string }): ReactNode {
  const { output, error } = useJob('conditionText', { files: useEditing().pack.files, id });
  return output === undefined ? <Fault text={error} /> : <ConditionEditor id={id} saved={output} />;
}
