import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { LessonText } from './LessonText.tsx';

interface LessonPagesProps {
  readonly pages: readonly string[];
  /** The way on from the last page. */
  readonly children: ReactNode;
}

/** A lesson's pages of text, one at a time. */
export function LessonPages({ pages, children }: LessonPagesProps): ReactNode {
  const [page, setPage] = useState(0);

  function turnTo(next: number): void {
    setPage(next);
    scrollTo(0, 0);
  }

  return (
    <section className="paper">
      {pages.length > 1 && (
        <p className="quiet">
          Page {page + 1} of {pages.length}
        </p>
      )}
      <div aria-live="polite">
        <LessonText text={pages[page] ?? ''} />
      </div>
      <LateTapGuard key={page} className="lessons-buttons">
        {page > 0 && <Button onClick={() => turnTo(page - 1)}>Back</Button>}
        {page < pages.length - 1 ? (
          <Button kind="primary" onClick={() => turnTo(page + 1)}>
            Next page
          </Button>
        ) : (
          children
        )}
      </LateTapGuard>
    </section>
  );
}
