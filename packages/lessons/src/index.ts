export * from './follow.ts';
export * from './lesson.ts';
export * from './link.ts';
export * from './read.ts';
export * from './revisions.ts';
export * from './schema.ts';
export * from './script.ts';
export * from './text.ts';
