export * from './entry.ts';
export { checkFileSize, dealCounter, MOST_FILE_BYTES, ReadingStopped } from './limits.ts';
export * from './lines.ts';
export { formatOf, readEntries } from './read.ts';
export * from './records.ts';
export { completeDeal } from './setting.ts';
export { withPlainSigns } from './text.ts';
export { type WrittenFile, writeRecords, writingRecords } from './write.ts';
