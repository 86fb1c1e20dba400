import type { Refused } from '@tenace/api/client';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { useKeptPlace } from '../ui/way-back.ts';

interface NameFormProps {
  readonly name: string | null;
  readonly onSave: (name: string) => Promise<void>;
}

export function NameForm({ name, onSave }: NameFormProps): ReactNode {
  const [typed, setTyped] = useKeptPlace('name', name ?? '');
  const [news, setNews] = useState('');
  const heading = useId();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSave(typed).then(
      () => setNews(typed.trim() ? 'Your name is saved.' : 'Your name is removed.'),
      (error: Refused) => setNews(error.message),
    );
  }

  return (
    <section className="paper">
      <h2 id={heading}>Your name</h2>
      <p>
        If you lose your link, your teacher or club can find you by this name, and make you another. If you play today's
        boards, the other players see it.
      </p>
      <form className="player-name" onSubmit={submit}>
        <input
          aria-labelledby={heading}
          autoComplete="name"
          maxLength={80}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setNews('');
          }}
        />
        <Button type="submit">Save the name</Button>
      </form>
      <p role="status">{news}</p>
    </section>
  );
}
