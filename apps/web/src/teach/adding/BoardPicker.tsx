import type { OpenedLesson } from '@tenace/formats/lessons';
import type { LessonBoard } from '@tenace/lessons';
import { type ReactNode, useState } from 'react';
import { counted } from '../../bridge/words.ts';
import { Button } from '../../ui/Button.tsx';
import { BoardLine } from '../editor/BoardList.tsx';
import { Messages } from './Messages.tsx';

interface BoardPickerProps {
  readonly opened: OpenedLesson;
  /** How many more boards the lesson can hold. */
  readonly room: number;
  readonly onAdd: (boards: readonly LessonBoard[]) => void;
}

export function BoardPicker({ opened, room, onAdd }: BoardPickerProps): ReactNode {
  const { boards } = opened.lesson;
  const [chosen, setChosen] = useState<readonly LessonBoard[]>(boards.length === 1 ? boards : []);
  const toggle = (board: LessonBoard): void =>
    setChosen(boards.filter((each) => chosen.includes(each) !== (each === board)));
  const isAll = chosen.length === boards.length;
  return (
    <>
      <Messages messages={opened.messages} />
      <ul className="teach-list">
        {boards.map((board, index) => (
          <li key={index}>
            <label className="teach-tick">
              <input type="checkbox" checked={chosen.includes(board)} onChange={() => toggle(board)} />
              <BoardLine board={board} number={index + 1} />
            </label>
          </li>
        ))}
      </ul>
      <div className="teach-row deals-done">
        {chosen.length > room && <p role="alert">The lesson has room for only {counted(room, 'more board')}.</p>}
        <Button kind="primary" disabled={chosen.length === 0 || chosen.length > room} onClick={() => onAdd(chosen)}>
          Add {counted(chosen.length, 'board')}
        </Button>
        <Button onClick={() => setChosen(isAll ? [] : boards)}>{isAll ? 'Choose none' : 'Choose all'}</Button>
      </div>
    </>
  );
}
