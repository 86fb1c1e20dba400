import type { BoardRecord } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { useTabState } from '../storage/useTabState.ts';
import { HomeLink } from '../ui/HomeLink.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { DealToOrder } from './DealToOrder.tsx';
import { DealtBoards } from './DealtBoards.tsx';
import '../deals/DealsPage.css';
import './DealPage.css';

interface Dealt {
  /** When they were dealt. */
  readonly id: number;
  readonly boards: readonly BoardRecord[];
}

/** The order, or the boards that it last gave. The tab keeps both. */
export default function DealPage({ showsBoards }: { readonly showsBoards: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const [dealt, setDealt] = useTabState<Dealt | null>('dealt', null);
  if (showsBoards && !dealt) return <Redirect to="/deal" replace />;

  function show(boards: readonly BoardRecord[]): void {
    setDealt({ id: Date.now(), boards });
    navigate('/deal/boards');
    scrollTo(0, 0);
  }

  return (
    <main className="deals">
      <title>Deal to order · Tenace</title>
      <header className="deals-head deal-head">
        <h1>Deal to order</h1>
        {dealt && (
          <Link href={showsBoards ? '/deal' : '/deal/boards'} className="button button-plain deal-other-view">
            {showsBoards ? 'Change the order' : 'The last boards'}
          </Link>
        )}
        <HomeLink />
      </header>
      {showsBoards && dealt ? (
        <LateTapGuard>
          <DealtBoards {...dealt} />
        </LateTapGuard>
      ) : (
        <section className="deals-panel paper" aria-label="The order">
          <DealToOrder onDealt={show} />
        </section>
      )}
    </main>
  );
}
