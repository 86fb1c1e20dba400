export * from './analysis.ts';
export * from './explanations.ts';
export * from './notation.ts';
export * from './parse.ts';
export * from './requests.ts';
export * from './robot-protocol.ts';
export * from './state.ts';
