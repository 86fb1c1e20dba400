import type { Card } from '@tenace/domain';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { HOST } from '#host';
import { PlayingCard } from '../bridge/PlayingCard.tsx';
import { StorageWarning } from '../keeping/InThisBrowser.tsx';
import { SettingsForm } from '../settings/SettingsForm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Learn } from './Learn.tsx';
import { NewGame } from './NewGame.tsx';
import { RecentGames } from './RecentGames.tsx';
import './HomePage.css';

/** Ace and queen: the tenace itself. */
const EMBLEM: readonly Card[] = ['SA', 'SQ'];

const MORE: readonly (readonly [href: string, name: string])[] = [
  ...(HOST.kind === 'server' ? [['/today', "Today's boards"] as const] : []),
  ['/history', 'History'],
  ['/deals', 'Your own deals'],
  ['/deal', 'Deal to order'],
  ['/systems', 'Bidding systems'],
  ['/player', 'Keep your games'],
];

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
        <Learn />
        <RecentGames />
      </div>
      {HOST.kind === 'browser' && <StorageWarning />}
      <nav className="home-links" aria-label="More">
        {MORE.map(([href, name]) => (
          <Link key={href} href={href}>
            {name}
          </Link>
        ))}
        <button type="button" onClick={() => setSettingsOpen(true)}>
          Settings
        </button>
      </nav>
      {settingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </main>
  );
}
