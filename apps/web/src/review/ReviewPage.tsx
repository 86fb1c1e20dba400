import type { Review } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { apiUrl } from '../api/client.ts';
import { usePolled } from '../api/usePolled.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { ReviewScreen } from './ReviewScreen.tsx';

const POLL_MS = 500;

export default function ReviewPage(): ReactNode {
  const { id, board } = useParams<{ id: string; board: string }>();
  const url = apiUrl('review', { game_id: id, board, wait: 'false' });
  const { reply, error } = usePolled<Review>(url, ({ progress }) => progress.done < progress.total, POLL_MS);
  if (error) {
    return (
      <Notice title={error.message}>
        {error.status >= 429 && <Button onClick={() => location.reload()}>Ask again</Button>}
        {error.status === 403 && (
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
      {reply && <ReviewScreen key={url} review={reply} />}
    </main>
  );
}
