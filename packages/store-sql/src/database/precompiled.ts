import type { Compilable, QueryResult } from 'kysely';
import type { Database } from './schema.ts';

export type Precompiled<Values, Row> = (db: Database, values: Values) => Promise<QueryResult<Row>>;

/**
 * For the queries of every move, which Kysely takes longer to build than SQLite does to run. `build` is called once, with
 * each value's name in its place, so it may only pass the values on, and may have no other parameters.
 */
export function precompiled<Values extends object, Row>(
  build: (values: Values) => Compilable<Row>,
): Precompiled<Values, Row> {
  const query = build(new Proxy({} as Values, { get: (_, name) => name })).compile();
  const names = query.parameters as (keyof Values)[];
  return (db, values) => db.executeQuery({ ...query, parameters: names.map((name) => values[name]) });
}
