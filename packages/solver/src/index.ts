export * from './effort.ts';
export * from './layout.ts';
export * from './limit.ts';
export * from './par.ts';
export * from './positions.ts';
export * from './solver.ts';
export * from './trick-table.ts';
