import type { z } from 'zod';
import type { Operation, SchemaName } from './operations.ts';
import * as schemas from './schemas.ts';

const SCHEMAS: Readonly<Record<SchemaName, z.ZodType>> = schemas;

/** The schema that the table names; none for a file, for events, or where the table names nothing. */
export const schemaOf = (name: Operation['input'] | Operation['output']): z.ZodType | undefined =>
  name === undefined || name === 'file' || name === 'events' ? undefined : SCHEMAS[name];
