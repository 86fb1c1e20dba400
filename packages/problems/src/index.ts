export * from './findings.ts';
export * from './problem.ts';
export * from './themes.ts';
export * from './words/explanation.ts';
export * from './words/prompt.ts';
