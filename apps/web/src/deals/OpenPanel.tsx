import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { DealForm } from './DealForm.tsx';
import { openFile, openText, useLibrary } from './library.ts';
import { PasteForm } from './PasteForm.tsx';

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

export function OpenPanel(): ReactNode {
  const { error } = useLibrary();
  const [dialog, setDialog] = useState<'paste' | 'type' | null>(null);
  const close = (): void => setDialog(null);
  function read(title: string, text: string): void {
    openText(title, text);
    close();
  }
  useDropAndPaste();
  return (
    <section className="deals-panel paper" aria-label="Open deals">
      <div className="deals-drop">
        <p>
          Drop a file here: a club's hand records, your boards from BBO, a whole match, or a dealing machine's deals.
        </p>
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
          {dialog === 'paste' ? (
            <PasteForm onText={(text) => read(PASTED, text)} />
          ) : (
            <DealForm onDeal={(board) => read('Your deal', JSON.stringify(board))} />
          )}
        </Dialog>
      )}
    </section>
  );
}
