import type { Fact } from './facts.ts';
import type { Game, JsonSchema } from './game.ts';
import { LIMITS } from './pack-error.ts';

export const PACK_FORMAT = 1;

/** Field name to the schema of its value. The loader allows exactly these names. */
export type FieldSchemas = Readonly<Record<string, JsonSchema>>;

/** YAML reads `id: 7` as a number. */
export const TEXT: JsonSchema = { anyOf: [{ type: 'string', pattern: '\\S' }, { type: 'number' }] };
const CONDITION: JsonSchema = { $ref: '#/definitions/condition' };
const CONDITIONS: JsonSchema = { type: 'array', items: CONDITION };

export const FILE_FIELDS: FieldSchemas = {
  $schema: { type: 'string' },
  format: { const: PACK_FORMAT, description: 'The version of the pack format.' },
  game: TEXT,
  name: TEXT,
  description: TEXT,
  conditions: { type: 'object', additionalProperties: CONDITION, description: 'Conditions to use again, by name.' },
  rules: { type: 'array', items: { $ref: '#/definitions/rule' }, maxItems: LIMITS.rules },
};

export const RULE_FIELDS: FieldSchemas = {
  id: { ...TEXT, description: 'Unique in the pack. Of two rules that tie, the first id in order wins.' },
  description: { ...TEXT, title: 'Purpose' },
  when: { ...CONDITION, title: 'The hand must fit' },
  outcome: { title: 'Outcome', description: 'Any value. The engine hands it back unread.' },
  enabled: { type: 'boolean', title: 'Switched on', default: true },
  priority: { type: 'number', title: 'Priority', description: 'Of the rival rules that fit, the highest applies.' },
  dominance_group: {
    ...TEXT,
    title: 'Group of rivals',
    description: 'A rule without a group applies whenever it matches.',
  },
};

export const objectSchema = (properties: FieldSchemas, required: readonly string[] = []): JsonSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

const factLine = ({ name, type, words, label }: Fact): string => `${name} (${words?.join(', ') ?? type}): ${label}`;

function conditionSchema({ facts, leafKinds = [] }: Game): JsonSchema {
  const inPhrases = facts.filter((fact) => fact.type !== 'list').map(factLine);
  const leaves = leafKinds.map(({ name, label, argument }) => [name, { ...argument, description: label }]);
  return {
    anyOf: [
      { type: 'string', description: ['A phrase of named conditions and these facts:', ...inPhrases].join('\n') },
      CONDITIONS,
      objectSchema({ all: CONDITIONS, any: CONDITIONS, not: CONDITION, ...Object.fromEntries(leaves) }),
    ],
  };
}

/** For a game that reads its own rules: the fields that it adds to a file, and all the fields of a rule. */
export interface Dialect {
  readonly file?: FieldSchemas;
  readonly rule?: FieldSchemas;
}

/** The JSON Schema of one file of a game's pack. It checks the shape; only loading checks the words of a phrase. */
export const packSchema = (game: Game, { file = {}, rule = RULE_FIELDS }: Dialect = {}): JsonSchema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: `A Tenace rule pack for ${game.name}`,
  ...objectSchema({ ...FILE_FIELDS, game: { const: game.name }, ...file }, ['format']),
  definitions: { rule: objectSchema(rule, ['id']), condition: conditionSchema(game) },
});
