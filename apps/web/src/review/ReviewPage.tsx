import type { RefusalCode } from '@tenace/api/client';
import type { ReactNode } from 'react';
import { Link, useParams, useSearch } from 'wouter';
import { askAgain, useReply } from '../api/useReply.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { ReviewScreen } from './ReviewScreen.tsx';

const POLL_MS = 500;
/** Refusals that asking again will not change. */
const LASTING: readonly RefusalCode[] = ['malformed', 'no-such-game', 'no-such-board', 'board-in-play'];

export default function ReviewPage(): ReactNode {
  const { id, board } = useParams<{ id: string; board: string }>();
  const attempt = new URLSearchParams(useSearch()).get('attempt') === 'first' ? 'first' : 'last';
  const { reply, error } = useReply(
    'review',
    { game_id: id, board, attempt, wait: 'false' },
    { isUnfinished: ({ progress }) => progress.done < progress.total, everyMs: POLL_MS },
  );
  if (error) {
    return (
      <Notice title={error.message}>
        {!LASTING.includes(error.code) && <Button onClick={() => askAgain('review')}>Ask again</Button>}
        {error.code === 'board-in-play' && (
          <Link href={`/games/${id}`} className="button button-plain">
            Back to the table
          </Link>
        )}
      </Notice>
    );
  }
  return (
    <main className="review">
      <title>{`Review of board ${board} · Tenace`}</title>
      {reply && <ReviewScreen key={`${id} ${board} ${attempt}`} review={reply} />}
    </main>
  );
}
