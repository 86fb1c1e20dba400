import { useMutation } from '@tanstack/react-query';
import { type BoardRecord, MOST_BOARDS } from '@tenace/domain';
import type { OpenedLesson } from '@tenace/formats/lessons';
import { BLANK_SCRIPT, type LessonBoard } from '@tenace/lessons';
import { randomBoard } from '@tenace/lessons/editing';
import { type ReactNode, useState } from 'react';
import { counted } from '../../bridge/words.ts';
import { DealToOrder } from '../../dealing/DealToOrder.tsx';
import { DealForm } from '../../deals/DealForm.tsx';
import { PasteForm } from '../../deals/PasteForm.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { useEditing } from '../editor/editing.ts';
import { BoardPicker } from './BoardPicker.tsx';
import { PlayedGames, readGame } from './PlayedGames.tsx';
import { readLesson, readLessonFile } from './read-lesson.ts';
import '../../deals/DealsPage.css';

const WAYS = {
  order: 'Deal to order',
  type: 'Type a deal',
  paste: 'Paste text or a link',
  played: 'From my games',
} as const;

type Way = keyof typeof WAYS;

const unscripted = ({ deal, dealer, vul }: Pick<BoardRecord, 'deal' | 'dealer' | 'vul'>): LessonBoard => ({
  ...BLANK_SCRIPT,
  deal,
  dealer: dealer ?? 'N',
  vul: vul ?? 'None',
});

export function AddBoards(): ReactNode {
  const { lesson, edit } = useEditing();
  const [way, setWay] = useState<Way | null>(null);
  const reading = useMutation({ mutationFn: (read: () => Promise<OpenedLesson>) => read() });
  const room = MOST_BOARDS - lesson.boards.length;
  const { source } = lesson.systems.NS;

  function close(): void {
    setWay(null);
    reading.reset();
  }

  function add(added: readonly LessonBoard[]): void {
    edit(({ boards }) => ({ boards: [...boards, ...added].slice(0, MOST_BOARDS) }));
    close();
  }

  const forms: Readonly<Record<Way, ReactNode>> = {
    order: (
      <DealToOrder
        system={source}
        firstBoard={lesson.boards.length + 1}
        mostBoards={room}
        onDealt={(records) => add(records.map(unscripted))}
      />
    ),
    type: <DealForm onDeal={(record) => add([unscripted(record)])} />,
    paste: (
      <PasteForm onText={(text) => reading.mutate(() => readLesson(new TextEncoder().encode(text), 'Pasted text'))} />
    ),
    played: <PlayedGames onChoose={(game) => reading.mutate(() => readGame(game))} />,
  };
  const progress = (
    <>
      {reading.isPending && <p role="status">Reading…</p>}
      {reading.error && <p role="alert">{reading.error.message}</p>}
    </>
  );
  if (room <= 0) return <p>The lesson is full: it holds {counted(MOST_BOARDS, 'board')}.</p>;
  return (
    <>
      <h3>Add boards</h3>
      <div className="teach-row">
        <Button onClick={() => add([randomBoard(lesson.boards.length + 1, Math.random)])}>Deal at random</Button>
        {(Object.keys(WAYS) as Way[]).map((each) => (
          <Button
            key={each}
            onClick={() => {
              reading.reset();
              setWay(each);
            }}
          >
            {WAYS[each]}
          </Button>
        ))}
        <FileButton onChoose={(file) => reading.mutate(() => readLessonFile(file))}>From a file</FileButton>
      </div>
      {!way && progress}
      {(way || reading.data) && (
        <Dialog title={way && !reading.data ? WAYS[way] : 'Choose boards'} onClose={close}>
          {progress}
          {reading.data ? <BoardPicker opened={reading.data} room={room} onAdd={add} /> : way && forms[way]}
        </Dialog>
      )}
    </>
  );
}
