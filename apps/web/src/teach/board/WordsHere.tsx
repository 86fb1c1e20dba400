import { isUserTurn } from '@tenace/domain';
import { boardAt, displayMove, type Question, scriptOf } from '@tenace/lessons';
import {
  addNote,
  addQuestion,
  changeNote,
  changeQuestion,
  isFreeToAsk,
  removeNote,
  removeQuestion,
  toggleAnswer,
} from '@tenace/lessons/editing';
import { type ReactNode, useState } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { BoardEditing } from '../editor/editing.ts';
import { once } from '../editor/MoveButtons.tsx';
import { TextField } from '../editor/TextField.tsx';
import { MoveChooser } from './MoveChooser.tsx';

function QuestionFields({ board, change, index }: BoardEditing & { readonly index: number }): ReactNode {
  const { step, prompt, accept, reason } = board.questions[index] as Question;
  const [isAccepting, setAccepting] = useState(false);
  const answer = scriptOf(board)[step];
  return (
    <div className="teach-stack teach-box">
      <TextField
        label="Question"
        value={prompt}
        onChange={(text) => change(changeQuestion(board, index, { prompt: text }), `prompt ${index}`)}
      />
      {answer ? (
        <div className="teach-row">
          <p>
            <b>Answer:</b> <SuitText text={displayMove(answer)} />
          </p>
          {accept.map((move) => (
            <Button
              key={move}
              aria-label={`Stop accepting ${displayMove(move)}`}
              onClick={once(() => change(toggleAnswer(board, index, move)))}
            >
              or <SuitText text={displayMove(move)} /> ✕
            </Button>
          ))}
          <Button onClick={() => setAccepting(true)}>Accept another</Button>
        </div>
      ) : (
        <p className="teach-fault">Choose the right answer above.</p>
      )}
      <TextField
        label="Reason, shown after the answer"
        value={reason}
        onChange={(text) => change(changeQuestion(board, index, { reason: text }), `reason ${index}`)}
      />
      <div>
        <Button onClick={once(() => change(removeQuestion(board, index)))}>Remove the question</Button>
      </div>
      {isAccepting && (
        <Dialog title="Which answer is also right?" onClose={() => setAccepting(false)}>
          <MoveChooser
            state={boardAt(board, step)}
            chosen={undefined}
            except={answer}
            onMove={(move) => {
              if (!accept.includes(move)) change(toggleAnswer(board, index, move));
              setAccepting(false);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

/** The texts and the question at one point of the script. */
export function WordsHere({ step, ...editing }: BoardEditing & { readonly step: number }): ReactNode {
  const { board, change } = editing;
  const asked = board.questions.findIndex((question) => question.step === step);
  const notes = [...board.notes.entries()].filter(([, note]) => note.step === step);
  const canAsk = isFreeToAsk(board, step);
  return (
    <>
      {notes.map(([index, { text }]) => (
        <div key={index} className="teach-box">
          <TextField
            label="Text, shown before this move is made"
            value={text}
            onChange={(next) => change(changeNote(board, index, { text: next }), `note ${index}`)}
          >
            <Button aria-label="Remove the text" onClick={once(() => change(removeNote(board, index)))}>
              Remove
            </Button>
          </TextField>
        </div>
      ))}
      {asked >= 0 && <QuestionFields {...editing} index={asked} />}
      <div className="teach-row">
        {notes.length === 0 && <Button onClick={() => change(addNote(board, step))}>Add text here</Button>}
        {canAsk && <Button onClick={() => change(addQuestion(board, step))}>Ask a question here</Button>}
        {!canAsk && asked < 0 && (
          <p className="quiet teach-grow">
            {isUserTurn(boardAt(board, step))
              ? 'A question must come after the pupil starts.'
              : "Questions go at the pupil's turns."}
          </p>
        )}
      </div>
    </>
  );
}
