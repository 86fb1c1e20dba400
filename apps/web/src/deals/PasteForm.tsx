import type { ReactNode } from 'react';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';

export function PasteForm({ onText }: { readonly onText: (text: string) => void }): ReactNode {
  const [text, setText] = useTabState('pasted-text', '');
  return (
    <form className="deals-form" action={() => onText(text)}>
      <label>
        PBN, LIN, a diagram or a handviewer link
        <textarea rows={6} spellCheck={false} required value={text} onChange={({ target }) => setText(target.value)} />
      </label>
      <Button kind="primary" type="submit">
        Read it
      </Button>
      <Button disabled={!text} onClick={() => setText('')}>
        Clear
      </Button>
    </form>
  );
}
