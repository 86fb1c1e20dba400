export { type DatabaseOptions, openDatabase } from '@tenace/store-sql';
export { backUp, type Counts } from './backup/back-up.ts';
export { restore } from './backup/restore.ts';
export * from './identity/players.ts';
export { type Server, type ServerOptions, startServer } from './server.ts';
