import type { ReactNode } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import './lessons.css';

/** A page of paper sections under a title. */
export function LessonFrame({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <main className="lessons">
      <title>{`${title} · Tenace`}</title>
      <header>
        <h1>
          <SuitText text={title} />
        </h1>
        <HomeLink />
      </header>
      {children}
    </main>
  );
}
