import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@tenace/domain';
import { describeFault, readEntries, writeRecords } from '../src/index.ts';

export const quirk = (name) => decodeText(readFileSync(join(import.meta.dirname, 'fixtures/quirks', name)));

export const lesson = (name) => decodeText(readFileSync(join(import.meta.dirname, 'fixtures/lessons', name)));

export const faultsOf = (text) => [...readEntries(text)].flatMap(({ fault }) => (fault ? describeFault(fault) : []));

/** Fails unless every board is sound. */
export const recordsOf = (text) =>
  [...readEntries(text)].map(({ record, fault }) => {
    if (fault) throw new Error(describeFault(fault));
    return record;
  });

export const written = (records, format) => decodeText(writeRecords(records, format).bytes);
