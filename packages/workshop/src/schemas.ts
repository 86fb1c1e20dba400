import {
  RULE_FIELDS as BIDDING_FIELDS,
  BRIDGE,
  BUILT_IN_SYSTEMS,
  FORCINGS,
  PREFERENCES,
  VARIABLES,
} from '@tenace/bidding';
import { POKER } from '@tenace/poker';
import { type FieldSchemas, type JsonSchema, packSchema, RULE_FIELDS, TEXT } from '@tenace/rules';

const oneOrMore = (item: JsonSchema, description: string): JsonSchema => ({
  anyOf: [item, { type: 'array', items: item }],
  description,
});

const flag = (description: string): JsonSchema => ({ type: 'boolean', description });

const KNOWN_FIELDS: FieldSchemas = {
  ...RULE_FIELDS,
  auction: oneOrMore(TEXT, "The calls so far, the opponents' in brackets. A principle has none."),
  call: { ...TEXT, description: 'The call to make.' },
  for: oneOrMore({ enum: VARIABLES }, 'Suit variables that only the condition names.'),
  prefer: oneOrMore({ enum: PREFERENCES }, 'Which suit comes first, when a variable fits several.'),
  forcing: { enum: FORCINGS },
  alert: flag('The call is conventional.'),
  shares: flag('It may make a natural call that a more exact rule also makes.'),
  to_play: flag("A pass that chooses the strain of partner's artificial bid."),
};

/** The JSON Schema of a pack's file, by game. The build publishes them. */
export const PACK_SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  [POKER.name]: packSchema(POKER),
  [BRIDGE.name]: packSchema(BRIDGE, {
    file: {
      extends: { enum: [...BUILT_IN_SYSTEMS.keys()], description: 'The built-in system to start from.' },
      without: oneOrMore(TEXT, 'Conventions to switch off.'),
    },
    rule: Object.fromEntries(BIDDING_FIELDS.map((name) => [name, KNOWN_FIELDS[name] ?? {}])),
  }),
};
