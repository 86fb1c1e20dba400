import { useQuery } from '@tanstack/react-query';
import { COURSE_NAMES, type CourseName, courseId, isPacked, unpackedLesson } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { useChosenSystems } from '../systems/choice/system-choice.ts';
import { LessonStart, Unopened } from './LessonStart.tsx';

function PackedLesson({ packed }: { readonly packed: string }): ReactNode {
  const { data, error } = useQuery({ queryKey: ['packed lesson', packed], queryFn: () => unpackedLesson(packed) });
  return data ? <LessonStart name={{ lesson: data }} /> : error && <Unopened why={error.message} />;
}

function CourseLesson({ course }: { readonly course: CourseName }): ReactNode {
  const { ours, entries, fault } = useChosenSystems();
  // The chosen system may have been deleted, which only the list shows.
  return (entries || fault) && <LessonStart name={{ course, system: ours }} />;
}

/** Where a lesson's link leads. It holds the lesson, or else names one of the course or one on this server. */
export default function LessonPage({ name }: { readonly name: string }): ReactNode {
  // A sentence's punctuation may have been copied with the link.
  const lesson_id = /^[\w-]{1,100}/.exec(name)?.[0] ?? '-';
  const course = COURSE_NAMES.find((each) => courseId(each) === lesson_id);
  if (course) return <CourseLesson course={course} />;
  return isPacked(name) ? <PackedLesson packed={name} /> : <LessonStart name={{ lesson_id }} />;
}
