import { type Lesson, MOST_PAGES, MOST_TITLE_LENGTH } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { AddBoards } from '../adding/AddBoards.tsx';
import { BoardList } from './BoardList.tsx';
import { useEditing } from './editing.ts';
import { HandOut } from './HandOut.tsx';
import { MoveButtons, moved } from './MoveButtons.tsx';
import { SystemFields } from './SystemFields.tsx';
import { TextField } from './TextField.tsx';

const SCORINGS: readonly Option<Lesson['scoring']>[] = [
  { value: 'imps', label: 'IMPs: make the contract' },
  { value: 'matchpoints', label: 'Matchpoints: every trick counts' },
];

function Pages(): ReactNode {
  const { lesson, edit } = useEditing();
  const { pages } = lesson;
  const remove = (index: number): void =>
    edit(() => ({ pages: pages.toSpliced(index, 1) }), { news: `Removed page ${index + 1}. Undo takes this back.` });
  return (
    <>
      {pages.map((page, index) => (
        <TextField
          key={index}
          label={`Page ${index + 1}`}
          value={page}
          onChange={(text) => edit(() => ({ pages: pages.with(index, text) }), { field: `page ${index}` })}
        >
          <MoveButtons
            name={`page ${index + 1}`}
            index={index}
            count={pages.length}
            onMove={(to) => edit(() => ({ pages: moved(pages, index, to) }))}
            onRemove={() => remove(index)}
          />
        </TextField>
      ))}
      <div className="teach-row">
        <Button disabled={pages.length >= MOST_PAGES} onClick={() => edit(() => ({ pages: [...pages, ''] }))}>
          Add a page
        </Button>
        <p className="quiet teach-grow">Pupils read the pages before the first board.</p>
      </div>
    </>
  );
}

export function LessonScreen(): ReactNode {
  const { lesson, edit } = useEditing();
  return (
    <>
      <section className="teach-panel paper">
        <h1>Write a lesson</h1>
        <label className="teach-field">
          Title
          <input
            value={lesson.title}
            maxLength={MOST_TITLE_LENGTH}
            onChange={({ target }) =>
              edit(() => ({ title: target.value.replace(/\p{Cc}/gu, ' ') }), { field: 'title' })
            }
          />
        </label>
        <Pages />
      </section>
      <section className="teach-panel paper">
        <h2>Boards</h2>
        <BoardList />
        <AddBoards />
      </section>
      <section className="teach-panel paper">
        <h2>Bidding and scoring</h2>
        <SystemFields />
        <Choice
          legend="Scoring"
          options={SCORINGS}
          value={lesson.scoring}
          onChange={(scoring) => edit(() => ({ scoring }))}
        />
      </section>
      <HandOut />
    </>
  );
}
