export * from './file-errors.ts';
export * from './packs.ts';
