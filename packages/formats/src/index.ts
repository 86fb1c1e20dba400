export * from './entry.ts';
export * from './read.ts';
export * from './records.ts';
export { completeDeal } from './setting.ts';
export { withPlainSigns } from './text.ts';
export * from './write.ts';
