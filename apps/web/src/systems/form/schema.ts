/** The words of JSON Schema that the engine's declarations use. */
export interface Schema {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly minimum?: number;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly $ref?: string;
}

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Of the forms that a value may take, the one that can say most. */
export const widestOf = (schema: Schema): Schema =>
  schema.anyOf?.find(({ type }) => type === 'object' || type === 'array') ?? schema.anyOf?.[0] ?? schema;

/** The least that the schema allows. */
export function startingValue(schema: Schema): unknown {
  const { properties, required = [], enum: words, minimum } = widestOf(schema);
  if (!properties) return words?.[0] ?? minimum ?? '';
  return Object.fromEntries(required.map((name) => [name, startingValue(properties[name] ?? {})]));
}
