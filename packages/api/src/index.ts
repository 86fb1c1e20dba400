export * from './client.ts';
export * from './long-json.ts';
export * from './notation.ts';
export * from './parse.ts';
export { LONGEST_NOTES } from './records.ts';
export * from './robot-protocol.ts';
export * from './schema-of.ts';
export * from './schemas.ts';
