import type { Daily } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReply } from '../api/useReply.ts';
import { HomeLink } from '../ui/HomeLink.tsx';
import { Notice } from '../ui/Notice.tsx';
import { dailyPath } from './paths.ts';
import { Standings } from './Standings.tsx';
import { StartDaily } from './StartDaily.tsx';
import '../history/HistoryPage.css';
import './DailyPage.css';

/** Others go on playing, and midnight comes, while the page is open. */
const LOOK_AGAIN_MS = 5000;

const dayWords = (day: string, weekday: 'long' | 'short'): string =>
  new Date(day).toLocaleDateString(undefined, { weekday, day: 'numeric', month: weekday, timeZone: 'UTC' });

function OwnGame({ daily: { day, today, board_count, entry } }: { readonly daily: Daily }): ReactNode {
  if (!entry) return day === today ? <StartDaily boards={board_count} /> : <p>You did not play on this day.</p>;
  const isOver = entry.boards === board_count;
  return (
    <>
      <p>
        You have finished {isOver ? 'all' : `${entry.boards} of the`} {board_count} boards.
        {!entry.game_id && ' You have removed the game, but your results stand.'}
        {(isOver || !entry.game_id) && day === today && ' There are new boards tomorrow.'}
      </p>
      {entry.game_id && (
        <Link href={`/games/${entry.game_id}`} className={`button ${isOver ? 'button-plain' : 'button-primary'}`}>
          {isOver ? 'Look at your boards' : 'Carry on'}
        </Link>
      )}
      <p className="daily-name">
        <span>
          Others see you as <bdi>{entry.name}</bdi>.
        </span>
        <Link href="/player">Change your name</Link>
      </p>
    </>
  );
}

export default function DailyPage({ day }: { readonly day: string | undefined }): ReactNode {
  const { reply, error } = useReply('daily', day ? { day } : {}, { isUnfinished: () => true, everyMs: LOOK_AGAIN_MS });
  if (error?.code === 'malformed') return <Notice title="There is no such day" />;
  const title = (reply ? reply.day === reply.today : !day) ? "Today's boards" : "A day's boards";
  const otherDays = reply ? [...new Set([reply.today, ...reply.days])].filter((each) => each !== reply.day) : [];
  return (
    <main className="history daily">
      <title>{`${title} · Tenace`}</title>
      <header>
        <h1>{title}</h1>
        <HomeLink />
      </header>
      {error && <p role="alert">{error.message}</p>}
      {reply && (
        <section className="paper">
          <h2>{dayWords(reply.day, 'long')}</h2>
          <OwnGame daily={reply} />
        </section>
      )}
      {reply && reply.standings.length > 0 && <Standings daily={reply} />}
      {otherDays.length > 0 && (
        <nav className="daily-days" aria-label="Other days">
          {otherDays.map((each) => (
            <Link key={each} href={dailyPath(each === reply?.today ? undefined : each)} className="button button-plain">
              {each === reply?.today ? 'Today' : dayWords(each, 'short')}
            </Link>
          ))}
        </nav>
      )}
    </main>
  );
}
