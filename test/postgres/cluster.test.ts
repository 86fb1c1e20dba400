import { expect, test } from 'vitest';
import { freshDatabase, noPostgres, query } from './index.ts';

test.skipIf(noPostgres)('each fresh database is empty', async () => {
  await query(await freshDatabase(), 'CREATE TABLE kept (n integer)');
  await expect(query(await freshDatabase(), 'SELECT * FROM kept')).rejects.toThrow('does not exist');
});
