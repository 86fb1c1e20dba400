import { type ReactNode, useId } from 'react';
import type { Drafting } from '../drafts/useDraft.ts';
import { Fault } from '../Fault.tsx';

interface YamlFieldProps {
  readonly label: string;
  readonly draft: Drafting;
  readonly isFixed: boolean;
  /** The text is a whole file, so a fault's line is one of its own. No form stands beside it to show the fault. */
  readonly isFile?: boolean;
}

const MOST_ROWS = 30;

export function YamlField({ label, draft, isFixed, isFile = false }: YamlFieldProps): ReactNode {
  const { text, write, fault } = draft;
  const faultId = useId();
  const line = isFile && fault?.line ? `Line ${fault.line}: ` : '';
  return (
    <>
      <label className="field">
        <b>{label}</b>
        <textarea
          className="field-yaml"
          rows={Math.min(MOST_ROWS, text.split('\n').length + 1)}
          value={text}
          readOnly={isFixed}
          spellCheck={false}
          autoCapitalize="none"
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onChange={({ target }) => write(target.value)}
        />
      </label>
      <Fault id={faultId} text={fault && line + fault.reason} />
    </>
  );
}
