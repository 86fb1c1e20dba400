import { useMutation } from '@tanstack/react-query';
import { InputError } from '@tenace/domain';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { QUERIES } from '../../api/queries.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { keepResults } from './kept-results.ts';
import { sentGridPath } from './sent-grid.ts';

export const SENT_RESULTS = 'sent results';

/** A bad file does not keep the others out. */
async function openAll(files: readonly File[]): Promise<{ lessons: Set<string>; faults: string[] }> {
  const { readResults } = await import('./results-file.ts');
  const [lessons, faults] = [new Set<string>(), [] as string[]];
  for (const file of files) {
    try {
      const sent = await readResults(file);
      await keepResults(sent);
      lessons.add(sent.lesson_id);
    } catch (error) {
      faults.push(`${file.name}: ${error instanceof InputError ? error.message : 'That file could not be read.'}`);
    }
  }
  await QUERIES.invalidateQueries({ queryKey: [SENT_RESULTS] });
  return { lessons, faults };
}

/** `shown` is the lesson whose grid is in sight. */
export function OpenResults({ shown }: { readonly shown?: string }): ReactNode {
  const [, navigate] = useLocation();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: openAll,
    onSuccess({ lessons: [lesson, ...others], faults }) {
      if (lesson && !shown && others.length + faults.length === 0) navigate(`~${sentGridPath(lesson)}`);
    },
  });
  const isElsewhere = shown && [...(data?.lessons ?? [])].some((lesson) => lesson !== shown);
  return (
    <>
      <FileButton multiple disabled={isPending} onChoose={(...files) => mutate(files)}>
        Open pupils’ files
      </FileButton>
      {[...(data?.faults ?? []), ...(error ? [error.message] : [])].map((fault, place) => (
        <p key={place} role="alert">
          {fault}
        </p>
      ))}
      {isElsewhere && <p role="status">Results of another lesson have their own grid, on the page for teachers.</p>}
    </>
  );
}
