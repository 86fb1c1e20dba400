import type { ReactNode } from 'react';

/** Strokes on a grid of 24. */
const ICONS = {
  auction: 'M4 4h16v16H4zM4 9h16M9.3 4v16M14.7 4v16',
  claim: 'M5 21V4M5 4h14l-3.5 4.5L19 13H5',
  close: 'M6 6l12 12M18 6L6 18',
  count: 'M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8',
  hint: 'M9 18h6M10 21h4M9 15c0-2.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4-3 6.5z',
  home: 'M3 11l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  next: 'M5 12h14M13 6l6 6-6 6',
  trick: 'M10 4h10v15H10zM10 6.5L3.5 8.5l3.7 12.5 5.8-1.8',
  undo: 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H8',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={ICONS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
