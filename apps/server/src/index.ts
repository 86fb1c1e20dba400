export { backUp, type Counts } from './backup/back-up.ts';
export { restore } from './backup/restore.ts';
export * from './links.ts';
export { type Server, type ServerOptions, startServer } from './server.ts';
export { type DatabaseOptions, openDatabase } from './store/open.ts';
