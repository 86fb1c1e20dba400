import type { PupilBoard } from '@tenace/api';
import { displayMove } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { LessonText } from '../../lessons/LessonText.tsx';
import { Button } from '../../ui/Button.tsx';
import { CloseLink } from '../../ui/CloseLink.tsx';
import { useKeptPlace } from '../../ui/way-back.ts';
import { BoardViewer } from '../../viewer/BoardViewer.tsx';
import { lastStep } from '../../viewer/steps.ts';
import { contractWords, scoreWords, stageWords } from '../words.ts';
import { boardIn } from './played-board.ts';
import '../../lessons/lessons.css';
import './grid.css';

interface PupilBoardScreenProps {
  readonly name: string;
  readonly played: PupilBoard;
  readonly gridPath: string;
}

function answerWords({ questions, answers }: PupilBoard, place: number): string {
  const [{ chosen, is_right } = {}, question] = [answers[place], questions[place]];
  if (chosen && is_right) return `Right: ${displayMove(chosen)}.`;
  const given = chosen ? `Chose ${displayMove(chosen)}.` : 'Not reached.';
  return `${given} The answer is ${question && displayMove(question.answer)}.`;
}

function coachWords({ errors, score_ns }: PupilBoard): string {
  if (errors) return errors.length > 0 ? 'The coach finds fault with:' : 'The coach finds no errors.';
  return score_ns === null ? '' : 'The coach has not yet reviewed it.';
}

/** One pupil's first attempt, with all four hands in sight. */
export function PupilBoardScreen({ name, played, gridPath }: PupilBoardScreenProps): ReactNode {
  const [place, setStep] = useKeptPlace('step', 0);
  const board = boardIn(played);
  // A pupil who is still playing may take moves back.
  const step = Math.min(place, lastStep(board));
  const { seat, errors, questions, answers, assisted } = played;
  const comments = (errors ?? []).map((error) => ({ after: error.step + 1, text: error.reason }));
  const heading = (
    <>
      <h1 className="class-heading">
        Board {played.board}: <bdi>{name}</bdi>
      </h1>
      <CloseLink otherwise={gridPath} />
    </>
  );
  const remarks = (
    <section className="paper class-remarks" aria-label="How the pupil did">
      <b>
        <SuitText text={`${contractWords(played)}, ${scoreWords(played, seat)}${assisted ? ', assisted' : ''}`} />
      </b>
      {questions.map(({ prompt }, index) => (
        <div key={index} className="lessons-answer" data-right={answers[index]?.is_right}>
          <LessonText text={prompt} />
          <b>
            <SuitText text={answerWords(played, index)} />
          </b>
        </div>
      ))}
      <p>{coachWords(played)}</p>
      {errors?.map((error) => (
        <Button key={error.step} onClick={() => setStep(error.step + 1)}>
          <SuitText text={`${stageWords(error)}: ${displayMove(error.move)}`} />
        </Button>
      ))}
    </section>
  );
  return (
    <main>
      <title>{`Board ${played.board}: ${name} · Tenace`}</title>
      <BoardViewer
        board={board}
        notes={{ names: { [seat]: name }, comments }}
        bottom={seat}
        step={step}
        onStep={setStep}
        heading={heading}
        remarks={remarks}
      />
    </main>
  );
}
