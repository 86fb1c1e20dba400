export * from './file-errors.ts';
export * from './line-process.ts';
export * from './packs.ts';
export * from './pool.ts';
export * from './postgres-url.ts';
export * from './remote-strategy.ts';
export * from './system-errors.ts';
export * from './thread-pools.ts';
