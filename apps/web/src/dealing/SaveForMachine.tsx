import { writeRecords } from '@tenace/formats';
import type { ReactNode } from 'react';
import { saveFile } from '../export/ExportChoices.tsx';
import { Button } from '../ui/Button.tsx';
import { type GivenBoard, unplayed } from './unplayed.ts';

interface SaveForMachineProps {
  /** The file's name, without its ending. */
  readonly name: string;
  readonly boards: readonly GivenBoard[];
}

export function SaveForMachine({ name, boards }: SaveForMachineProps): ReactNode {
  const save = (): void => saveFile(writeRecords(unplayed(boards), 'pbn').bytes, `${name}.pbn`);
  return (
    <Button disabled={boards.length === 0} onClick={save}>
      Save for a dealing machine
    </Button>
  );
}
