import { decodeText, InputError } from '@tenace/domain';
import { type Lesson, parseLesson } from '@tenace/lessons';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { FileButton } from '../ui/FileButton.tsx';
import { LessonFrame } from './LessonFrame.tsx';
import { LessonStart } from './LessonStart.tsx';

export default function LessonsPage(): ReactNode {
  const [opened, setOpened] = useState<Lesson | null>(null);
  const [fault, setFault] = useState('');

  async function open(file: File): Promise<void> {
    try {
      setOpened(parseLesson(decodeText(new Uint8Array(await file.arrayBuffer()))));
    } catch (error) {
      setFault(error instanceof InputError ? error.message : 'That file could not be read.');
    }
  }

  if (opened) return <LessonStart name={{ lesson: opened }} />;
  return (
    <LessonFrame title="Lessons">
      <section className="paper">
        <h2>From your teacher</h2>
        <p>If you were sent a link, just open it. If you were sent a file, open it here.</p>
        {fault && <p role="alert">{fault}</p>}
        <div className="lessons-buttons">
          <FileButton onChoose={open}>Open a lesson</FileButton>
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
