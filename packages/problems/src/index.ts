export * from './findings.ts';
export * from './packing.ts';
export * from './position.ts';
export * from './problem.ts';
export * from './shipped.ts';
export * from './themes.ts';
export * from './words/explanation.ts';
export * from './words/prompt.ts';
