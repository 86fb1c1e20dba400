import { useQuery } from '@tanstack/react-query';
import { isPacked, unpackedLesson } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { LessonStart, Unopened } from './LessonStart.tsx';

function PackedLesson({ packed }: { readonly packed: string }): ReactNode {
  const { data, error } = useQuery({ queryKey: ['packed lesson', packed], queryFn: () => unpackedLesson(packed) });
  return data ? <LessonStart name={{ lesson: data }} /> : error && <Unopened why={error.message} />;
}

/** Where a lesson's link leads. It holds the lesson, or else names one on this server. */
export default function LessonPage({ name }: { readonly name: string }): ReactNode {
  // A sentence's punctuation may have been copied with the link.
  const lesson_id = /^[\w-]{1,100}/.exec(name)?.[0] ?? '-';
  return isPacked(name) ? <PackedLesson packed={name} /> : <LessonStart name={{ lesson_id }} />;
}
