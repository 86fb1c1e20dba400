import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { MeaningText } from '../../bridge/MeaningText.tsx';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { useDrafts } from '../drafts/drafts.ts';
import { SaveBar } from '../drafts/SaveBar.tsx';
import { useDraft } from '../drafts/useDraft.ts';
import { useEditing } from '../editor/editing.ts';
import { PlayButton } from '../editor/PlayButton.tsx';
import { useJob } from '../editor-worker/useJob.ts';
import { Fault } from '../Fault.tsx';
import { RuleForm } from '../form/RuleForm.tsx';
import { YamlField } from '../form/YamlField.tsx';
import { baseNameOf, lineIn, titleOf } from '../words.ts';
import { Examples, useExamples } from './Examples.tsx';

interface RuleProps {
  readonly id: string;
  /** The screen that led here. */
  readonly back: string;
}

function RuleEditor({ id, back, saved }: RuleProps & { readonly saved: string }): ReactNode {
  const { pack, outline, isBuiltIn, isSaving, change } = useEditing();
  const draft = useDraft('rule', id, saved);
  const line = lineIn(outline, id);
  // Rival conventions share some of their rules.
  const chapters = outline.chapters.filter(({ rules }) => rules.some((each) => each.id === id));
  const isOff = chapters.length > 0 && !chapters.some(({ enabled }) => enabled);
  const isFixed = isBuiltIn || isOff;
  const search = useExamples(id, draft.files);
  const told = search.isStale ? undefined : search.output?.[0]?.turn?.meaning;

  async function remove(): Promise<void> {
    if (await change({ kind: 'remove', id })) draft.discard();
  }

  return (
    <>
      <div className="systems-columns">
        <section className="systems-panel paper">
          <div className="systems-row">
            <h2 className="systems-grow">
              <SuitText text={line ? titleOf(outline, id) : 'A new rule'} />
            </h2>
            <PlayButton practise={{ rule: id }} disabled={isOff || !line?.enabled}>
              Practise
            </PlayButton>
            <Link href={back} className="button button-plain">
              Back
            </Link>
          </div>
          {isOff && <p>Its convention is switched off. Switch that on to change this rule.</p>}
          {/\bcard\.\w/.test(draft.text) && (
            <div className="systems-row systems-warning">
              <p className="systems-grow">
                This rule follows a setting, such as the range of 1NT. Change it there, and the replies and rebids
                follow too.
              </p>
              <Link href="/conventions" className="button button-plain">
                Go to the setting
              </Link>
            </div>
          )}
          <RuleForm draft={draft} isFixed={isFixed} />
          {line && line.origin !== 'base' && !isBuiltIn && (
            <div>
              <Button disabled={isSaving} onClick={remove}>
                {line.origin === 'own' ? 'Delete this rule' : `Put it back as in ${baseNameOf(outline)}`}
              </Button>
            </div>
          )}
        </section>
        <div className="systems-stack">
          <Examples search={search} isSaved={draft.files === pack.files} />
          <section className="systems-panel paper">
            <YamlField label="The same rule in YAML" draft={draft} isFixed={isFixed} />
          </section>
        </div>
      </div>
      <SaveBar draft={draft} effect={told && <MeaningText meaning={told} />} />
    </>
  );
}

export function RuleScreen({ id, back }: RuleProps): ReactNode {
  const { pack, outline } = useEditing();
  const isSaved = lineIn(outline, id) !== undefined;
  const isDrafted = useDrafts(pack.system_id).some((draft) => draft.kind === 'rule' && draft.id === id);
  const { output, error } = useJob('ruleText', isSaved ? { files: pack.files, id } : null);
  const saved = isSaved ? output : isDrafted ? '' : undefined;
  if (saved !== undefined) return <RuleEditor id={id} back={back} saved={saved} />;
  return (
    <section className="systems-panel paper">
      <p>Opening the rule…</p>
      <Fault text={error} />
      {!isSaved && <Redirect to={back} replace />}
    </section>
  );
}
