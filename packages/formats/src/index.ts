export * from './entry.ts';
export { checkFileSize, dealCounter, MOST_FILE_BYTES, ReadingStopped } from './limits.ts';
export * from './lines.ts';
export * from './read.ts';
export * from './records.ts';
export { completeDeal } from './setting.ts';
export { withPlainSigns } from './text.ts';
export * from './write.ts';
