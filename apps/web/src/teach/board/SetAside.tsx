import type { LessonBoard } from '@tenace/lessons';
import {
  changeNote,
  countAside,
  isAside,
  isFreeToAsk,
  placeQuestion,
  removeNote,
  removeQuestion,
} from '@tenace/lessons/editing';
import type { ReactNode } from 'react';
import { LessonText } from '../../lessons/LessonText.tsx';
import { Button } from '../../ui/Button.tsx';
import type { BoardEditing } from '../editor/editing.ts';
import { once } from '../editor/MoveButtons.tsx';

/** Words whose call or card has gone. `step` is where the teacher now is in the script. */
export function SetAside({ board, change, step }: BoardEditing & { readonly step: number }): ReactNode {
  if (countAside(board) === 0) return null;
  const item = (
    kind: string,
    index: number,
    text: string,
    placed: LessonBoard | null,
    removed: LessonBoard,
  ): ReactNode => (
    <li key={`${kind} ${index}`}>
      <div className="teach-grow">
        <b>{kind}</b>
        <LessonText text={text} />
      </div>
      <div className="teach-row">
        <Button disabled={!placed} onClick={once(() => placed && change(placed))}>
          Put it here
        </Button>
        <Button onClick={once(() => change(removed))}>Delete</Button>
      </div>
    </li>
  );
  return (
    <section className="teach-stack teach-box teach-aside" aria-label="Set aside">
      <h3>Set aside</h3>
      <p>These words have lost their place. Tap the call or card where each belongs, and put it there.</p>
      <ul className="teach-list">
        {board.notes.map(
          (note, index) =>
            isAside(note) &&
            item('Text', index, note.text, changeNote(board, index, { step }), removeNote(board, index)),
        )}
        {board.questions.map(
          (question, index) =>
            isAside(question) &&
            item(
              'Question',
              index,
              `${question.prompt}\n\n${question.reason}`,
              isFreeToAsk(board, step) ? placeQuestion(board, index, step) : null,
              removeQuestion(board, index),
            ),
        )}
      </ul>
    </section>
  );
}
