export * from './queued-strategy.ts';
export * from './robot-queue.ts';
export * from './robot-worker.ts';
