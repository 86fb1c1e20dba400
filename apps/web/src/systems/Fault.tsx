import type { ReactNode } from 'react';

/** Why something was refused. Nothing is drawn without a text. */
export function Fault({ text, id }: { readonly text: string | null | undefined; readonly id?: string }): ReactNode {
  return (
    text && (
      <p role="alert" id={id} className="systems-fault">
        {text}
      </p>
    )
  );
}
