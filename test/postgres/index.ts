import { inject } from 'vitest';
import { createDatabase } from './cluster.ts';

export { Cluster, query } from './cluster.ts';

/** For `describe.skipIf(noPostgres)`. */
export const noPostgres = !inject('postgresUrl');

/** The URL of a new, empty database. It goes when the run ends. */
export const freshDatabase = () => createDatabase(inject('postgresUrl'));
