import { type ReactNode, useEffect, useState } from 'react';
import { useTabState } from '../storage/useTabState.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { DealForm } from './DealForm.tsx';
import { openFile, openText, useLibrary } from './library.ts';

const PASTED = 'Pasted text';

/** A file may be dropped, or text pasted, anywhere on the screen but in a field. */
function useDropAndPaste(): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      const text = data?.getData('text/plain');
      if (!file && (!text || (event.target instanceof Element && event.target.closest('input, textarea')))) return;
      event.preventDefault();
      if (file) openFile(file);
      else if (text) openText(PASTED, text);
    };
    const hearing = new AbortController();
    const { signal } = hearing;
    document.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => hearing.abort();
  }, []);
}

function PasteForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const [text, setText] = useTabState('pasted-text', '');
  function read(): void {
    openText(PASTED, text);
    onDone();
  }
  return (
    <form className="deals-form" action={read}>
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

export function OpenPanel(): ReactNode {
  const { error } = useLibrary();
  const [dialog, setDialog] = useState<'paste' | 'type' | null>(null);
  const close = (): void => setDialog(null);
  useDropAndPaste();
  return (
    <section className="deals-panel paper" aria-label="Open deals">
      <div className="deals-drop">
        <p>Drop a PBN or LIN file here: a club's hand records, your boards from BBO, or a whole match.</p>
        <div className="deals-row">
          <FileButton kind="primary" onChoose={openFile}>
            Choose a file
          </FileButton>
          <Button onClick={() => setDialog('paste')}>Paste text or a link</Button>
          <Button onClick={() => setDialog('type')}>Type a deal</Button>
        </div>
      </div>
      {error && (
        <p role="alert" className="deals-fault">
          {error}
        </p>
      )}
      {dialog && (
        <Dialog title={dialog === 'paste' ? 'Paste text or a link' : 'Type a deal'} onClose={close}>
          {dialog === 'paste' ? <PasteForm onDone={close} /> : <DealForm onDone={close} />}
        </Dialog>
      )}
    </section>
  );
}
