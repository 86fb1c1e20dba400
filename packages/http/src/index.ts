export * from './address-list.ts';
export * from './addresses.ts';
export * from './guards.ts';
export * from './json-api.ts';
export * from './listen.ts';
export * from './refusals.ts';
export * from './statuses.ts';
