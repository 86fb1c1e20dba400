import { useQuery } from '@tanstack/react-query';
import { unpackedText } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Notice } from '../../ui/Notice.tsx';
import { keepResults } from './kept-results.ts';
import { parseResults } from './results-file.ts';
import { sentGridPath } from './sent-grid.ts';

async function open(packed: string): Promise<string> {
  const sent = parseResults(await unpackedText(packed));
  await keepResults(sent);
  return sent.lesson_id;
}

/** Where a pupil's link leads the teacher. */
export default function SentPage({ packed }: { readonly packed: string }): ReactNode {
  const { data, error } = useQuery({ queryKey: ['packed results', packed], queryFn: () => open(packed) });
  if (data) return <Redirect to={sentGridPath(data)} replace />;
  return (
    error && (
      <Notice title="These results cannot be opened">
        <p>{error.message}</p>
      </Notice>
    )
  );
}
