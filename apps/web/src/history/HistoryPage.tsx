import { type ReactNode, useState } from 'react';
import { useReply } from '../api/useReply.ts';
import { Button } from '../ui/Button.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import { againstPar } from './against-par.ts';
import { ParPlot } from './ParPlot.tsx';
import { PastGameCard } from './PastGameCard.tsx';
import './HistoryPage.css';

export default function HistoryPage(): ReactNode {
  /** Where each page that has been turned to begins. */
  const [skips, setSkips] = useState<readonly number[]>([]);
  const skip = skips.at(-1) ?? 0;
  const { reply, error } = useReply('history', { skip }, { isUnfinished: ({ waiting }) => waiting });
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
            <ParPlot points={againstPar(reply.games)} />
            {reply.waiting && <p className="quiet">Some boards are still being worked out…</p>}
          </section>
          <section className="paper">
            <h2>Past games</h2>
            {reply.games.length === 0 && <p className="quiet">You have not played yet.</p>}
            {reply.games.map((game) => (
              <PastGameCard key={game.game_id} game={game} />
            ))}
            {skip > 0 && <Button onClick={() => setSkips(skips.slice(0, -1))}>Newer games</Button>}
            {reply.more && <Button onClick={() => setSkips([...skips, skip + reply.games.length])}>Older games</Button>}
          </section>
        </>
      )}
    </main>
  );
}
