import { lazy, type ReactNode } from 'react';
import { HOST } from '#host';
import { HomeLink } from '../ui/HomeLink.tsx';
import { GamesFile } from './GamesFile.tsx';
import { InThisBrowser } from './InThisBrowser.tsx';
import './KeepGamesPage.css';

const PrivateLink = lazy(() => import('../player/PrivateLink.tsx'));

export default function KeepGamesPage(): ReactNode {
  return (
    <main className="player">
      <title>Keep your games · Tenace</title>
      <header>
        <h1>Keep your games</h1>
        <HomeLink />
      </header>
      {HOST.kind === 'server' ? <PrivateLink /> : <InThisBrowser />}
      <GamesFile />
    </main>
  );
}
