import { useMutation } from '@tanstack/react-query';
import type { LostImps as Figures } from '@tenace/api';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { client } from '../api/client.ts';
import { askAgain, useReply } from '../api/useReply.ts';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { SKILL_NAMES } from './words.ts';

/** One after another, for as long as the page is open. */
function ReviewTheRest({ unreviewed }: Pick<Figures, 'unreviewed'>): ReactNode {
  const work = useRef<AbortController>(null);
  useEffect(() => () => work.current?.abort(), []);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(): Promise<void> {
      work.current = new AbortController();
      const { signal } = work.current;
      for (const board of unreviewed) {
        await client.call('review', { ...board, attempt: 'first' }, { signal });
        await askAgain('lostImps');
      }
    },
  });
  return (
    <div className="lessons-buttons">
      <Button disabled={isPending} onClick={() => mutate()}>
        Have the coach review {unreviewed.length === 1 ? 'the other board' : `the other ${unreviewed.length}`}
      </Button>
      <span role="status">{isPending && 'Reviewing. Each board takes a few seconds.'}</span>
      {error && <p role="alert">{error.message}</p>}
    </div>
  );
}

function Losses({ skills }: Pick<Figures, 'skills'>): ReactNode {
  return (
    <table className="lost-imps">
      <thead>
        <tr>
          <td />
          <th scope="col">IMPs a board</th>
          <th scope="col">Errors</th>
          <th scope="col">Boards</th>
        </tr>
      </thead>
      <tbody>
        {skills.map(({ skill, boards, errors, imps }) => (
          <tr key={skill}>
            <th scope="row">{SKILL_NAMES[skill]}</th>
            <td>
              <b>{boards > 0 ? (imps / boards).toFixed(1) : '–'}</b>
            </td>
            <td>{errors}</td>
            <td>{boards}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function basisOf({ reviewed, unreviewed }: Figures): string {
  const all = reviewed + unreviewed.length;
  if (all === 0) return 'Play a few boards, and the coach can say here where you lose most.';
  const boards = all === 1 ? 'your last board' : `your last ${counted(all, 'board')}`;
  if (reviewed === 0) return `The coach has not yet reviewed ${boards}.`;
  return `This rests on the coach’s ${all === 1 ? 'review' : 'reviews'} of ${reviewed < all ? `${reviewed} of ` : ''}${boards}.`;
}

export function LostImps(): ReactNode {
  const { reply, error } = useReply('lostImps', {});
  return (
    <section className="paper">
      <h2>IMPs lost at the table</h2>
      {error && <p role="alert">{error.message}</p>}
      {reply && (
        <>
          {reply.reviewed > 0 && <Losses skills={reply.skills} />}
          <p>{basisOf(reply)}</p>
          {reply.unreviewed.length > 0 && <ReviewTheRest unreviewed={reply.unreviewed} />}
          {reply.reviewed > 0 && (
            <p className="quiet training-note">
              Only what the coach calls an error counts, and never bad luck. A card loses what it cost as the cards lay,
              and a call what it loses on the deals that fit. Each row counts the boards on which you had that job.
            </p>
          )}
        </>
      )}
    </section>
  );
}
