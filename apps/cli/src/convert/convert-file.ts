import type { Format } from '@tenace/domain';
import { describeFault, type FileRecord, readEntries, writeRecords } from '@tenace/formats';
import { readDealFile } from '../input/read-deal-file.ts';

/** Writes the sound boards and reports the others. Returns whether all were sound. */
export async function convertFile(file: string, format: Format): Promise<boolean> {
  const records: FileRecord[] = [];
  let sound = true;
  for (const { record, fault } of readEntries(await readDealFile(file))) {
    if (fault) {
      console.error(`tenace: ${describeFault(fault)}`);
      sound = false;
    } else records.push(record);
  }
  if (records.length > 0) process.stdout.write(writeRecords(records, format).bytes);
  return sound;
}
