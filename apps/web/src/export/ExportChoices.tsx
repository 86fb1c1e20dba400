import type { Format } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import './ExportChoices.css';

/** More links than this are saved as a file. */
const MOST_LINKS_SHOWN = 200;

export function saveFile(content: BlobPart, name: string): void {
  // A tablet may add .txt to the name of a file that it knows to be text.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface ExportChoicesProps {
  /** The file's name, without its ending. */
  readonly name: string;
  /** A failure's message must be fit to show. */
  readonly write: (format: Format) => Promise<Blob>;
}

export function ExportChoices({ name, write }: ExportChoicesProps): ReactNode {
  const [links, setLinks] = useState<readonly string[]>([]);
  const [message, setMessage] = useState('');

  async function showLinks(file: Blob): Promise<void> {
    const lines = (await file.text()).trim().split('\n');
    if (lines.length > MOST_LINKS_SHOWN) return saveFile(file, `${name}.txt`);
    setLinks(lines);
    // A tablet that reaches the server over plain HTTP has no clipboard to offer.
    await navigator.clipboard?.writeText(lines.join('\n')).then(
      () => setMessage('Copied.'),
      () => undefined,
    );
  }

  function choose(format: Format): void {
    setMessage('');
    write(format)
      .then((file) => (format === 'link' ? showLinks(file) : saveFile(file, `${name}.${format}`)))
      .catch((error: Error) => setMessage(error.message));
  }

  return (
    <div className="export">
      <div className="export-formats">
        <Button onClick={() => choose('pbn')}>PBN file</Button>
        <Button onClick={() => choose('lin')}>LIN file</Button>
        <Button onClick={() => choose('link')}>Link</Button>
      </div>
      {links.length > 0 && (
        <label>
          {links.length > 1 ? "A link for each board, to BBO's handviewer" : "A link to BBO's handviewer"}
          <textarea readOnly rows={3} value={links.join('\n')} onFocus={({ target }) => target.select()} />
        </label>
      )}
      <p role="status">{message}</p>
    </div>
  );
}

export function ExportButton({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="export-button" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
