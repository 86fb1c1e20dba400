import { useMutation } from '@tanstack/react-query';
import type { Lesson } from '@tenace/lessons';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { client } from '../api/client.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { NameField, tidyName } from './NameField.tsx';

function ClassForm({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => client.call('setClass', { lesson, name: tidyName(name) }),
    // The tilde leaves the editor's nested route.
    onSuccess: ({ class_id }) => navigate(`~/class/${class_id}/grid`),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate();
  }

  return (
    <form className="name-form" onSubmit={submit}>
      <p>Pupils join by one link, and you see how each of them does. The class keeps the lesson as it is now.</p>
      <NameField label="The class's name, if it has one" value={name} onChange={setName} />
      <Button kind="primary" type="submit" disabled={isPending || isSuccess}>
        Set the class
      </Button>
      {error && <p role="alert">{error.message}</p>}
    </form>
  );
}

interface SetClassProps {
  readonly lesson: () => Lesson;
  readonly disabled?: boolean;
}

/** It is apart from sharing, so that a room that sees the teacher's screen never sees the lesson's own link. */
export function SetClass({ lesson, disabled = false }: SetClassProps): ReactNode {
  const [chosen, setChosen] = useState<Lesson | null>(null);
  return (
    <>
      <Button disabled={disabled} onClick={() => setChosen(lesson())}>
        Set as a class
      </Button>
      {chosen && (
        <Dialog title="Set the lesson as a class" onClose={() => setChosen(null)}>
          <ClassForm lesson={chosen} />
        </Dialog>
      )}
    </>
  );
}
