// What the table of operations can name as an input or an output.
export * from './analysis.ts';
export * from './claims.ts';
export * from './classes.ts';
export * from './counting.ts';
export * from './daily.ts';
export * from './drafts.ts';
export * from './explanations.ts';
export * from './history.ts';
export * from './lessons.ts';
export * from './players.ts';
export * from './requests.ts';
export * from './review.ts';
export * from './saved-games.ts';
export * from './scores.ts';
export * from './state.ts';
export * from './systems.ts';
export * from './training.ts';
