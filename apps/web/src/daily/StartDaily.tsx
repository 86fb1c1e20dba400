import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { useStartGame } from '../home/useStartGame.ts';
import { useSystemChoice } from '../home/useSystemChoice.tsx';
import { Button } from '../ui/Button.tsx';

export function StartDaily({ boards }: { readonly boards: number }): ReactNode {
  const { ourField, body, isSaving } = useSystemChoice('S');
  const { startBy, starting, error } = useStartGame();
  const start = (): unknown => startBy(() => client.call('startDaily', { system: body.systems?.NS }));
  return (
    <>
      <p>
        Everyone here plays the same {boards} boards today, sitting South with Expert robots. Your scores are compared
        with theirs at matchpoints, and with seven tables of robots.
      </p>
      <p>As at a club, you play each board once, and there is no Undo. You may stop and come back.</p>
      <div className="home-systems">{ourField}</div>
      <p className="daily-name">
        <span>Others will see your results, with your name if you have given one.</span>
        <Link href="/player">Your name</Link>
      </p>
      {error && <p role="alert">{error}</p>}
      <Button kind="primary" disabled={starting || isSaving} onClick={start}>
        Play today's boards
      </Button>
    </>
  );
}
