import type { ReactNode } from 'react';
import { Link } from 'wouter';
import './Notice.css';

/** A whole page that has only one thing to say. */
export function Notice({ title, children }: { readonly title: string; readonly children?: ReactNode }): ReactNode {
  return (
    <main className="notice">
      <div className="paper">
        <h1>{title}</h1>
        {children}
        <Link href="~/" className="button button-primary">
          Go to the home page
        </Link>
      </div>
    </main>
  );
}
