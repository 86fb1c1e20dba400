import { type ReactNode, useRef, useState } from 'react';
import { MOST_CODED_LENGTH, QrCode } from '../player/QrCode.tsx';
import { Button } from './Button.tsx';
import { copyText, isLocalLink } from './copy-text.ts';
import './LinkBox.css';

interface LinkBoxProps {
  readonly link: string;
  readonly label: string;
  /** What the link does. */
  readonly children?: ReactNode;
}

/** A link to send to others: to copy, and as a QR code where it fits one. */
export function LinkBox({ link, label, children }: LinkBoxProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState('');

  async function copy(): Promise<void> {
    setNews(field.current && (await copyText(field.current)) ? 'Copied.' : 'The link is selected: now copy it.');
  }

  return (
    <div className="link-box">
      {children && <p>{children}</p>}
      <textarea ref={field} aria-label={label} readOnly rows={2} value={link} />
      <div className="link-box-copy">
        <Button onClick={copy}>Copy the link</Button>
        <p role="status">{news}</p>
      </div>
      {isLocalLink(link) && (
        <p className="quiet">It works only on this computer. For others, open Tenace by the address that they use.</p>
      )}
      {link.length <= MOST_CODED_LENGTH ? (
        <QrCode text={link} label={`${label}, as a code for a camera`} />
      ) : (
        <p className="quiet">It is too long for a QR code.</p>
      )}
    </div>
  );
}
