import type { Grid } from '@tenace/api';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { saveFile } from '../../export/ExportChoices.tsx';
import { fileNameOf } from '../../lessons/file-name.ts';
import { LessonFrame } from '../../lessons/LessonFrame.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PupilsTraveller } from '../PupilsTraveller.tsx';
import { attemptPath, attemptsAt, type Pupil } from './attempts.ts';
import { CommonMistakes } from './CommonMistakes.tsx';
import { Confirm } from './Confirm.tsx';
import { csvOf } from './csv.ts';
import { GridTable } from './GridTable.tsx';
import './grid.css';

interface GridScreenProps {
  readonly title: string;
  readonly grid: Grid;
  /** Its own address, under which each pupil's boards are. */
  readonly path: string;
  readonly trouble?: string | undefined;
  readonly onRemove: (pupil: number) => Promise<unknown>;
  /** The button that removes it all. */
  readonly ending: ReactNode;
  /** The host's other buttons. */
  readonly children: ReactNode;
}

/** A class's results, whether they are live on a server or were sent one by one. */
export function GridScreen({ title, grid, path, trouble, onRemove, ending, children }: GridScreenProps): ReactNode {
  const [travelling, setTravelling] = useState<number | null>(null);
  const [leaving, setLeaving] = useState<Pupil | null>(null);
  const board = grid.boards.find((each) => each.board === travelling);
  const isEmpty = grid.pupils.length === 0;
  return (
    <LessonFrame title={title}>
      <section className="paper class-sheet">
        <div className="lessons-buttons">
          {children}
          <Button disabled={isEmpty} onClick={() => saveFile(csvOf(grid), fileNameOf(title, 'csv'))}>
            Save as CSV
          </Button>
          {ending}
          <Link href="/teach" className="button button-plain">
            For teachers
          </Link>
        </div>
        {trouble && <p role="alert">{trouble}</p>}
        {isEmpty ? (
          <p>Nobody has joined yet. Give your pupils their link, and their results will appear here as they play.</p>
        ) : (
          <>
            <GridTable grid={grid} path={path} onBoard={setTravelling} onPupil={setLeaving} />
            <p className="quiet">Tap a result to step through it, a board for its traveller, or a name to remove it.</p>
          </>
        )}
      </section>
      {!isEmpty && <CommonMistakes grid={grid} path={path} />}
      {board && (
        <Dialog title={`Board ${board.board}`} onClose={() => setTravelling(null)}>
          <PupilsTraveller
            seat={board.seat}
            scoring={grid.scoring}
            lines={attemptsAt(grid, board.board).map((each) => ({ ...each, href: attemptPath(path, each) }))}
          />
        </Dialog>
      )}
      {leaving && (
        <Confirm
          title="Remove this pupil?"
          label="Remove"
          act={() => onRemove(leaving.pupil)}
          onClose={() => setLeaving(null)}
        >
          The results of <bdi>{leaving.name}</bdi> leave the grid, and this cannot be undone.
        </Confirm>
      )}
    </LessonFrame>
  );
}
