import type { CSSProperties, ReactNode } from 'react';
import { encode } from 'uqr';

/** The white margin that the standard asks for, in squares. */
const MARGIN = 4;

/** What the largest code holds. */
export const MOST_CODED_LENGTH = 2953;

/** A longer text gets less error correction, so that its squares stay large enough. */
const SHORT_TEXT = 300;

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { data, size } = encode(text, { ecc: text.length > SHORT_TEXT ? 'L' : 'M', border: MARGIN });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr-code"
      style={{ '--squares': size } as CSSProperties}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
