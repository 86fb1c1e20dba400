import type { Card } from '@tenace/domain';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { HOST } from '#host';
import { PlayingCard } from '../bridge/PlayingCard.tsx';
import { SettingsForm } from '../settings/SettingsForm.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { NewGame } from './NewGame.tsx';
import { RecentGames } from './RecentGames.tsx';
import './HomePage.css';

/** Ace and queen: the tenace itself. */
const EMBLEM: readonly Card[] = ['SA', 'SQ'];

export default function HomePage(): ReactNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useEffect(() => {
    const end = HOST.allowNewRelease();
    // Before the player has begun to choose anything.
    HOST.betweenBoards(async () => undefined);
    return end;
  }, []);
  return (
    <main className="home">
      <title>Tenace</title>
      <header className="home-title">
        <div className="home-emblem" aria-hidden="true">
          {EMBLEM.map((card) => (
            <PlayingCard key={card} card={card} face={card === EMBLEM.at(-1) ? 'full' : 'edge'} />
          ))}
        </div>
        <div>
          <h1>Tenace</h1>
          <p>Bridge with three robots who explain every call.</p>
        </div>
      </header>
      <div className="home-panels">
        <NewGame />
        <RecentGames />
      </div>
      <nav className="home-links" aria-label="More">
        <Link href="/lessons" className="button button-plain">
          Lessons
        </Link>
        {HOST.kind === 'server' && (
          <Link href="/today" className="button button-plain">
            Today's boards
          </Link>
        )}
        <Link href="/deals" className="button button-plain">
          Your own deals
        </Link>
        <Link href="/deal" className="button button-plain">
          Deal to order
        </Link>
        <Link href="/history" className="button button-plain">
          History
        </Link>
        <Link href="/mistakes" className="button button-plain">
          Errors to practise
        </Link>
        <Link href="/systems" className="button button-plain">
          Bidding systems
        </Link>
        <Link href="/player" className="button button-plain">
          Keep your games
        </Link>
        <Button onClick={() => setSettingsOpen(true)}>Settings</Button>
      </nav>
      {settingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </main>
  );
}
