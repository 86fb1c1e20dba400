import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../ui/Button.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { NameForm } from './NameForm.tsx';
import { tokenIn, usePlayer } from './usePlayer.ts';
import { WhoseGames } from './WhoseGames.tsx';
import { describe } from './words.ts';

/** Who this device plays as, on a server. */
export default function PrivateLink(): ReactNode {
  const { screen, change, open, start } = usePlayer();
  return (
    <>
      {screen?.kind === 'trouble' && (
        <section className="paper">
          <p role="alert">{screen.sentence}</p>
          {screen.mayPass && <Button onClick={start}>Try again</Button>}
        </section>
      )}
      {screen?.kind === 'question' && (
        <WhoseGames question={screen.question} onAnswer={(answer) => open(screen.token, answer)} />
      )}
      {screen?.kind === 'player' && (
        <>
          {screen.arrived && (
            <section className="paper">
              <h2>Welcome back{screen.player.name && `, ${screen.player.name}`}</h2>
              <p role="status">This device now has your {describe(screen.player)}.</p>
              <Link href="/" className="button button-primary">
                Go to your games
              </Link>
            </section>
          )}
          {screen.player.others && (
            <section className="paper">
              <h2>Others who played on this device</h2>
              {screen.player.others.map((other) => (
                <Button key={other.link} onClick={() => open(tokenIn(new URL(other.link).hash), 'leave')}>
                  Change to {other.name ?? 'the player'} with {describe(other)}
                </Button>
              ))}
            </section>
          )}
          <LinkPanel link={screen.player.link} onReplace={() => change({ new_link: true })} />
          <NameForm key={screen.turn} name={screen.player.name} onSave={(name) => change({ name })} />
        </>
      )}
    </>
  );
}
