import type { History } from '@tenace/api';
import type { ReactNode } from 'react';
import { type Asked, useReply } from '../api/useReply.ts';
import { Button } from '../ui/Button.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import { useKeptPlace } from '../ui/way-back.ts';
import { againstPar } from './against-par.ts';
import { ParPlot } from './ParPlot.tsx';
import { PastGameCard } from './PastGameCard.tsx';
import './HistoryPage.css';

const usePage = (skip: number): Asked<History> =>
  useReply('history', { skip }, { isUnfinished: ({ waiting }) => waiting });

/** Asks for one page after another, and plots them all once it has the last. */
function AgainstPar({ newer }: { readonly newer: readonly History[] }): ReactNode {
  const games = newer.flatMap((page) => page.games);
  const { reply, error } = usePage(games.length);
  if (reply?.more) return <AgainstPar newer={[...newer, reply]} />;
  if (!reply) return <p className="quiet">{error?.message ?? 'Looking through your games…'}</p>;
  return (
    <>
      <ParPlot points={againstPar([...games, ...reply.games])} />
      {[...newer, reply].some(({ waiting }) => waiting) && (
        <p className="quiet">Some boards are still being worked out…</p>
      )}
    </>
  );
}

interface Place {
  /** Where each page that has been turned to begins. */
  readonly skips: readonly number[];
  /** The games whose boards are shown. */
  readonly open: readonly string[];
}

export default function HistoryPage(): ReactNode {
  const [{ skips, open }, setPlace] = useKeptPlace<Place>('history', { skips: [], open: [] });
  const setSkips = (next: readonly number[]): void => setPlace({ skips: next, open });
  const toggle = (id: string, shown: boolean): void =>
    setPlace({ skips, open: [...open.filter((each) => each !== id), ...(shown ? [id] : [])] });
  const skip = skips.at(-1) ?? 0;
  const { reply, error } = usePage(skip);
  return (
    <main className="history">
      <title>History · Tenace</title>
      <header>
        <h1>History</h1>
        <HomeLink />
      </header>
      {error && <p role="alert">{error.message}</p>}
      {reply && (
        <>
          <section className="paper">
            <h2>Against par</h2>
            <AgainstPar newer={[]} />
          </section>
          <section className="paper">
            <h2>Past games</h2>
            {reply.games.length + skip === 0 && <p className="quiet">You have not played yet.</p>}
            {reply.games.map((game) => (
              <PastGameCard
                key={game.game_id}
                game={game}
                open={open.includes(game.game_id)}
                onToggle={(shown) => toggle(game.game_id, shown)}
              />
            ))}
            {skip > 0 && <Button onClick={() => setSkips(skips.slice(0, -1))}>Newer games</Button>}
            {reply.more && <Button onClick={() => setSkips([...skips, skip + reply.games.length])}>Older games</Button>}
          </section>
        </>
      )}
    </main>
  );
}
