import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LessonFrame } from '../lessons/LessonFrame.tsx';

export default function PracticePage(): ReactNode {
  return (
    <LessonFrame title="Practice">
      <section className="paper">
        <h2>Your own errors</h2>
        <p>The calls and cards that the coach has faulted, on the boards that you have reviewed.</p>
        <div className="lessons-buttons">
          <Link href="/mistakes" className="button button-plain">
            Errors to practise
          </Link>
        </div>
      </section>
    </LessonFrame>
  );
}
