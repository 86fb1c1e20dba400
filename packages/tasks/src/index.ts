export * from './ask-system.ts';
export type { CardSearch } from './card-search.ts';
export * from './robot-responder.ts';
export * from './runner.ts';
export type { TaskInput, TaskName, TaskOutput } from './tasks.ts';
export * from './threaded-strategy.ts';
