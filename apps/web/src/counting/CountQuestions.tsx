import type { Count } from '@tenace/api';
import { type ReactNode, useState } from 'react';
import { SuitText } from '../bridge/Suit.tsx';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';

type Question = Count['questions'][number];

/** A question is put again only when its answer has changed. */
const keyOf = ({ text, answer }: Question): string => `${text} ${answer}`;

interface Answered {
  readonly question: Question;
  readonly choice: string;
  readonly turn: number;
}

interface CountQuestionsProps {
  /** Undefined between the person's turns, when an answer may be about to change. */
  readonly questions: readonly Question[] | undefined;
  readonly turn: number;
}

export function CountQuestions({ questions, turn }: CountQuestionsProps): ReactNode {
  const [done, setDone] = useState<readonly string[]>([]);
  const [answered, setAnswered] = useState<Answered | null>(null);
  if (!questions) return null;
  const next = questions.find((question) => !done.includes(keyOf(question)));

  function answer(question: Question, choice: string): void {
    setDone([...done, keyOf(question)]);
    setAnswered({ question, choice, turn });
  }

  const shown = answered?.turn === turn ? answered : null;
  const question = shown?.question ?? next;
  const isRight = shown?.choice === question?.answer;
  return (
    <div className="count-question" aria-live="polite">
      {!question && <p className="quiet">There is nothing new to ask. Play on.</p>}
      {question && !shown && (
        <LateTapGuard key={keyOf(question)}>
          <h2>{question.text}</h2>
          <div className="count-choices">
            {question.choices.map((choice) => (
              <Button key={choice} onClick={() => answer(question, choice)}>
                <SuitText text={choice} />
              </Button>
            ))}
          </div>
        </LateTapGuard>
      )}
      {question && shown && (
        <LateTapGuard>
          <p>
            <b data-right={isRight}>
              <SuitText text={isRight ? `Yes, ${shown.choice}.` : `No: ${question.answer}, not ${shown.choice}.`} />
            </b>{' '}
            <SuitText text={question.reason} />
          </p>
          {next && <Button onClick={() => setAnswered(null)}>Another question</Button>}
        </LateTapGuard>
      )}
    </div>
  );
}
