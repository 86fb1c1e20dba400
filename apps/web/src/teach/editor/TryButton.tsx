import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { client } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useEditing } from './editing.ts';
import { finished } from './finished.ts';

/** Starts a trial of the lesson, or of the board with this number. */
export function TryButton({ number }: { readonly number?: number }): ReactNode {
  const { id, lesson } = useEditing();
  const [address, navigate] = useLocation();
  const { mutate, error, isPending } = useMutation({
    async mutationFn(): Promise<void> {
      const whole = finished(lesson);
      const tried = number ? { ...whole, pages: [], boards: whole.boards.slice(number - 1, number) } : whole;
      const { game_id } = await client.call('startLesson', { lesson: tried, editor: `/teach/${id}${address}` });
      navigate(`~/games/${game_id}`);
    },
  });
  return (
    <>
      <Button disabled={isPending || lesson.boards.length === 0} onClick={() => mutate()}>
        Try it as the pupil
      </Button>
      {error && <p role="alert">{number ? error.message.replace(/^Board 1: /, '') : error.message}</p>}
    </>
  );
}
