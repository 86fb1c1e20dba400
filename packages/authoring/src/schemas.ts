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

const flag = (title: string, description: string): JsonSchema => ({ type: 'boolean', title, description });

/** The editor's form is made from these, so their titles and descriptions are for teachers. */
const KNOWN_FIELDS: FieldSchemas = {
  ...RULE_FIELDS,
  description: { ...TEXT, title: 'Purpose', description: 'Players read this. Points and lengths are added for you.' },
  auction: {
    ...oneOrMore(TEXT, 'Such as 1NT or 1H (1S), with the opponents in brackets, or start. Empty means any auction.'),
    title: 'The calls so far',
  },
  call: { ...TEXT, title: 'The call', description: 'Such as 2C, Pass or X. In 3M, M is either major; m is a minor.' },
  for: { ...oneOrMore({ enum: VARIABLES }, 'Suit variables that only the condition names.'), title: 'Other suits' },
  prefer: {
    ...oneOrMore({ enum: PREFERENCES }, 'Which suit comes first, when a variable fits several.'),
    title: 'Choice of suit',
  },
  forcing: { enum: FORCINGS, title: 'Forcing', default: 'none' },
  alert: flag('Alert', 'The call is conventional.'),
  shares: flag('Shares its call', 'It may make a natural call that a more exact rule also makes.'),
  to_play: flag('To play', "A pass that chooses the strain of partner's artificial bid."),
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
