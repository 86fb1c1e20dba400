import type { Format } from '@tenace/domain';
import { describeFault, type FileRecord, readEntries, writeRecords } from '@tenace/formats';
import { readDealFile } from '../input/read-deal-file.ts';
import { printFaults } from '../output/faults.ts';

/** Writes the sound boards and reports the others. Returns whether all were sound. */
export async function convertFile(file: string, format: Format): Promise<boolean> {
  const records: FileRecord[] = [];
  const faults: string[] = [];
  for (const { record, fault } of readEntries(await readDealFile(file))) {
    if (fault) faults.push(describeFault(fault));
    else records.push(record);
  }
  printFaults(faults);
  if (records.length > 0) process.stdout.write(writeRecords(records, format).bytes);
  return faults.length === 0;
}
