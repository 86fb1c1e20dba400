export * from './file-errors.ts';
export * from './line-process.ts';
export * from './packs.ts';
export * from './pool.ts';
export * from './remote-strategy.ts';
export * from './robot-responder.ts';
export * from './system-errors.ts';
export * from './threaded-strategy.ts';
