import type { Refused } from '@tenace/api/client';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { copyText, isLocalLink } from '../ui/copy-text.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { QrCode } from './QrCode.tsx';

interface LinkPanelProps {
  readonly link: string;
  readonly onReplace: () => Promise<void>;
}

export function LinkPanel({ link, onReplace }: LinkPanelProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState('');
  const [asking, setAsking] = useState(false);

  async function copy(): Promise<void> {
    const copied = field.current && (await copyText(field.current));
    setNews(copied ? 'Copied. Paste it into a note, or an email to yourself.' : 'The link is selected: now copy it.');
  }

  function replace(): void {
    setAsking(false);
    onReplace().then(
      () => setNews('This is your new link. The old ones no longer work.'),
      (error: Refused) => setNews(error.message),
    );
  }

  return (
    <section className="paper">
      <h2>Your private link</h2>
      <p>
        This link brings back your games on another device, or if this browser forgets you. Anyone who has it can play
        as you, so keep it to yourself.
      </p>
      <div className="player-link">
        <div>
          <textarea ref={field} aria-label="Your private link" readOnly rows={3} value={link} />
          <div className="player-buttons">
            <Button onClick={copy}>Copy the link</Button>
            <Button onClick={() => setAsking(true)}>Make a new link</Button>
          </div>
          <p role="status">{news}</p>
          <p className="quiet">
            {isLocalLink(link)
              ? 'For now it works only on this computer. To let a tablet in, start Tenace with --host 0.0.0.0.'
              : "Or point your tablet's or phone's camera at the square."}
          </p>
        </div>
        <QrCode text={link} label="Your private link, as a code for a camera" />
      </div>
      {asking && (
        <Dialog title="Make a new link?" onClose={() => setAsking(false)}>
          <div className="player-confirm">
            <p>
              Do this if someone else may have your link. Your old links will stop working, and your other devices will
              need the new one. Your games are kept.
            </p>
            <Button kind="primary" onClick={replace}>
              Yes, make a new link
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
