import { type FileRecord, writeRecords } from '@tenace/formats';
import type { ReactNode } from 'react';
import { ExportButton, ExportChoices } from '../export/ExportChoices.tsx';

interface ExportRecordsProps {
  readonly label: string;
  /** The file's name, without its ending. */
  readonly name: string;
  readonly records: readonly FileRecord[];
}

export function ExportRecords({ label, name, records }: ExportRecordsProps): ReactNode {
  return (
    <ExportButton label={label}>
      <ExportChoices name={name} write={async (format) => new Blob([writeRecords(records, format).bytes])} />
    </ExportButton>
  );
}
