import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Messages } from '../teach/adding/Messages.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { CourseList } from './CourseList.tsx';
import { LessonFrame } from './LessonFrame.tsx';
import { LessonStart } from './LessonStart.tsx';

export default function LessonsPage(): ReactNode {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: async (file: File) => (await import('../teach/adding/read-lesson.ts')).readLessonFile(file),
  });
  if (data)
    return (
      <LessonStart name={{ lesson: data.lesson }}>
        {data.messages.length > 0 && (
          <section className="paper">
            <h2>About this file</h2>
            <Messages messages={data.messages} />
          </section>
        )}
      </LessonStart>
    );
  return (
    <LessonFrame title="Lessons">
      <CourseList />
      <section className="paper">
        <h2>From your teacher</h2>
        <p>If you were sent a link, just open it. If you were sent a file, open it here.</p>
        {isPending && <p role="status">Reading…</p>}
        {error && <p role="alert">{error.message}</p>}
        <div className="lessons-buttons">
          <FileButton disabled={isPending} onChoose={(file) => mutate(file)}>
            Open a lesson
          </FileButton>
        </div>
      </section>
      <section className="paper">
        <h2>For teachers</h2>
        <p>Write a lesson, deal hands to order, print them, and see how your class did.</p>
        <div className="lessons-buttons">
          <Link href="/teach" className="button button-plain">
            Teach
          </Link>
        </div>
      </section>
    </LessonFrame>
  );
}
