import { getVisibleHands, isUserTurn, parseDeal, remainingCards } from '@tenace/domain';
import { boardAt, displayMove, type Lesson, type LessonBoard, type Question, scriptOf } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { LessonText } from '../../lessons/LessonText.tsx';
import { contractWords, settingWords } from '../editor/board-words.ts';
import { Hands, Moves } from './Position.tsx';

interface BoardProps {
  readonly board: LessonBoard;
  readonly number: number;
}

const inOrder = <Words extends { readonly step: number }>(words: readonly Words[]): Words[] =>
  words.toSorted((a, b) => a.step - b.step);

const lastStop = ({ questions, start }: LessonBoard): number => Math.max(start, ...questions.map(({ step }) => step));

const labelOf = (number: number, index: number): string => `${number}.${index + 1}`;

/** The texts that are shown after the step `from`, up to the step `to`. */
function Notes({
  board,
  from,
  to,
}: {
  readonly board: LessonBoard;
  readonly from: number;
  readonly to: number;
}): ReactNode {
  return inOrder(board.notes).map(
    ({ step, text }, index) => step > from && step <= to && <LessonText key={index} text={text} />,
  );
}

/** Each question with what the pupil would then see at the table. A board with none shows its start. */
function Problem({ board, number }: BoardProps): ReactNode {
  const questions = inOrder(board.questions);
  // An opening lead is the robots' to make, and dummy is needed for a plan.
  const start =
    board.start +
    Number(board.start === board.auction.length && board.play.length > 0 && !isUserTurn(boardAt(board, board.start)));
  const stops: readonly (Pick<Question, 'step'> & Partial<Question>)[] =
    questions.length > 0 ? questions : [{ step: start }];
  return stops.map(({ step, prompt }, index) => {
    const state = boardAt(board, step);
    const hands = Object.fromEntries([...getVisibleHands(state)].map((seat) => [seat, remainingCards(state, seat)]));
    return (
      <section key={step} className="handout-part" data-first={index === 0}>
        {index === 0 && (
          <>
            <h3>
              Board {number} <span>{settingWords(board)}</span>
            </h3>
            <LessonText text={board.before} />
          </>
        )}
        <div className="handout-position">
          <Hands hands={hands} pupil={board.seat} />
          <Moves board={board} count={step} isAsked={prompt !== undefined} />
          <div className="handout-words">
            <Notes board={board} from={stops[index - 1]?.step ?? -1} to={prompt === undefined ? board.start : step} />
            {prompt !== undefined && (
              <div className="handout-question">
                <b>{labelOf(number, index)}</b>
                <LessonText
                  text={prompt || (step < board.auction.length ? 'What do you call?' : 'Which card do you play?')}
                />
              </div>
            )}
          </div>
        </div>
      </section>
    );
  });
}

function Solution({ board, number }: BoardProps): ReactNode {
  const script = scriptOf(board);
  return (
    <section className="handout-part" data-first="true">
      <h3>
        Board {number} <SuitText text={[settingWords(board), contractWords(board)].filter(Boolean).join(' · ')} />
      </h3>
      <div className="handout-position">
        <Hands hands={parseDeal(board.deal)} pupil={board.seat} />
        <Moves board={board} count={script.length} />
      </div>
      {inOrder(board.questions).map(({ step, accept, reason }, index) => (
        <div key={step} className="handout-answer">
          <b>
            {labelOf(number, index)}{' '}
            <SuitText text={[...script.slice(step, step + 1), ...accept].map(displayMove).join(' or ')} />
          </b>
          <LessonText text={reason} />
        </div>
      ))}
      <Notes board={board} from={lastStop(board)} to={script.length} />
      <LessonText text={board.after} />
    </section>
  );
}

/** The answers start on a page of their own. */
export function Handout({ lesson, hasAnswers }: { readonly lesson: Lesson; readonly hasAnswers: boolean }): ReactNode {
  const { title, pages, boards } = lesson;
  const tips = [
    boards.some(({ questions }) => questions.length > 1) &&
      'A later question shows the earlier answers, so cover the page and read down.',
    boards.some(({ play }) => play.length > 0) && 'The card that is led to each trick is underlined.',
  ];
  return (
    <article className="handout">
      <div className="handout-sheet">
        <h2>
          <SuitText text={title} />
        </h2>
        {pages.map((page, index) => (
          <LessonText key={index} text={page} />
        ))}
        <p className="handout-tip">{tips.filter(Boolean).join(' ')}</p>
        {boards.map((board, index) => (
          <Problem key={index} board={board} number={index + 1} />
        ))}
      </div>
      {hasAnswers && boards.length > 0 && (
        <div className="handout-sheet">
          <h2>
            <SuitText text={`${title}: the answers`} />
          </h2>
          {boards.map((board, index) => (
            <Solution key={index} board={board} number={index + 1} />
          ))}
        </div>
      )}
    </article>
  );
}
