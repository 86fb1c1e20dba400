// What asks for work without being able to do it: nothing here loads the robots, the packs or the solver.
export type { CardSearch } from './card-search.ts';
export * from './runner.ts';
export { Scheduler } from './scheduling/scheduler.ts';
export type { TaskThread } from './scheduling/threads.ts';
export { URGENCY_OF } from './scheduling/urgency.ts';
export type { TaskInput, TaskName, TaskOutput } from './tasks.ts';
export * from './threaded-strategy.ts';
