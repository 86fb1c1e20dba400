import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { useJob } from '../bench/useJob.ts';
import { useDrafts } from '../drafts.ts';
import { useEditing } from '../editing.ts';
import { Fault } from '../Fault.tsx';
import { RuleForm } from '../form/RuleForm.tsx';
import { YamlField } from '../form/YamlField.tsx';
import { PlayButton } from '../PlayButton.tsx';
import { placeOf } from '../places.ts';
import { SaveBar } from '../SaveBar.tsx';
import { useDraft } from '../useDraft.ts';
import { lineIn, titleOf } from '../words.ts';
import { Examples } from './Examples.tsx';
import { chapterKey } from './RuleList.tsx';

function RuleEditor({ id, saved }: { readonly id: string; readonly saved: string }): ReactNode {
  const { pack, outline, isBuiltIn, isSaving, change } = useEditing();
  const [, navigate] = useLocation();
  const draft = useDraft('rule', id, saved);
  const line = lineIn(outline, id);
  const chapter = outline.chapters.find(({ rules }) => line && rules.includes(line));
  const isOff = chapter?.enabled === false;
  const isFixed = isBuiltIn || isOff;
  const list = placeOf('rules', chapter ? { open: chapterKey(chapter) } : {});

  async function remove(): Promise<void> {
    if (!(await change({ kind: 'remove', id }))) return;
    draft.discard();
    if (line?.origin === 'own') navigate(list, { replace: true });
  }

  return (
    <>
      <div className="systems-columns">
        <section className="systems-panel paper">
          <h2>
            <SuitText text={line ? titleOf(outline, id) : 'A new rule'} />
          </h2>
          {isOff && <p>Its convention is switched off. Switch that on to change this rule.</p>}
          <RuleForm draft={draft} isFixed={isFixed} />
          <div className="systems-row">
            <Link href={list} className="button button-plain">
              <SuitText text={chapter?.isBuiltIn ? `All of: ${chapter.name}` : 'All rules'} />
            </Link>
            <PlayButton practise={{ rule: id }} disabled={!line?.enabled || draft.isChanged}>
              Practise this rule
            </PlayButton>
            {line && line.origin !== 'base' && !isBuiltIn && (
              <Button disabled={isSaving} onClick={remove}>
                {line.origin === 'own' ? 'Delete this rule' : 'Put it back as in SAYC'}
              </Button>
            )}
          </div>
        </section>
        <div className="systems-stack">
          <Examples id={id} files={draft.files} isSaved={draft.files === pack.files} />
          <section className="systems-panel paper">
            <YamlField label="The same rule in YAML" draft={draft} isFixed={isFixed} />
          </section>
        </div>
      </div>
      <SaveBar draft={draft} />
    </>
  );
}

export function RuleScreen({ id }: { readonly id: string }): ReactNode {
  const { pack, outline } = useEditing();
  const isSaved = lineIn(outline, id) !== undefined;
  const isDrafted = useDrafts(pack.system_id).some((draft) => draft.kind === 'rule' && draft.id === id);
  const { output, error } = useJob('ruleText', isSaved ? { files: pack.files, id } : null);
  const saved = isSaved ? output : isDrafted ? '' : undefined;
  if (saved !== undefined) return <RuleEditor id={id} saved={saved} />;
  return (
    <section className="systems-panel paper">
      <p>{isSaved ? 'Opening the rule…' : 'This rule is not in the system.'}</p>
      <Fault text={error} />
    </section>
  );
}
