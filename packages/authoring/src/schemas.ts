import {
  RULE_FIELDS as BIDDING_FIELDS,
  BRIDGE,
  FORCINGS,
  JUMP_OVERCALLS,
  PREFERENCES,
  PRIORITY_BANDS,
  VARIABLES,
} from '@tenace/bidding';
import { BUILT_IN_SYSTEMS, CARDING_NAMES, cardingValues, SYSTEM_NAMES } from '@tenace/domain';
import { POKER } from '@tenace/poker';
import { type FieldSchemas, type JsonSchema, objectSchema, packSchema, RULE_FIELDS, TEXT } from '@tenace/rules';

const oneOrMore = (item: JsonSchema, description: string): JsonSchema => ({
  anyOf: [item, { type: 'array', items: item }],
  description,
});

const flag = (title: string, description: string): JsonSchema => ({ type: 'boolean', title, description });

/** The editor's form is made from these, so their titles and descriptions are for teachers. */
const KNOWN_FIELDS: FieldSchemas = {
  ...RULE_FIELDS,
  description: {
    ...TEXT,
    title: 'Purpose',
    description: 'Players read this. Points and lengths are added for you, and {hcp} stands for the range.',
  },
  auction: {
    ...oneOrMore(
      TEXT,
      "Such as 1NT, or 1H (1S): the opponents' calls go in brackets, and their passes may be left out. For an opening, type start. Empty means any auction.",
    ),
    title: 'The calls so far',
  },
  call: { ...TEXT, title: 'The call', description: 'Such as 2C, Pass or X. In 3M, M is either major; m is a minor.' },
  may: {
    ...RULE_FIELDS.when,
    title: 'Open to judgement',
    description: 'Expert and Club robots may also make the call with these hands, when it does best on deals that fit.',
  },
  for: { ...oneOrMore({ enum: VARIABLES }, 'Suit variables that only the condition names.'), title: 'Other suits' },
  prefer: {
    ...oneOrMore({ enum: PREFERENCES }, 'Which suit comes first, when a variable fits several.'),
    title: 'Choice of suit',
  },
  forcing: { enum: FORCINGS, title: 'Forcing', default: 'none' },
  alert: flag('Alert', 'The call is conventional.'),
  shares: flag('Shares its call', 'It may make a natural call that a more exact rule also makes.'),
  priority: {
    anyOf: [
      { type: 'number' },
      { type: 'string', pattern: `^(${Object.keys(PRIORITY_BANDS).join('|')}) *([+-] *\\d+)?$` },
    ],
    examples: Object.keys(PRIORITY_BANDS).toReversed(),
    title: 'Priority',
    description: 'Of the rules that fit, the highest applies. A number, or a band such as describe + 5.',
  },
  kind: {
    ...oneOrMore(TEXT, 'Such as takeout. Another rule can then name it in its auction, as X@takeout.'),
    title: 'What the call is',
  },
  agrees: { enum: VARIABLES, title: 'Sets as trumps' },
  reading: flag(
    'Only explains',
    'The robots never choose it. It says what a person means by a call that no rule makes.',
  ),
  to_play: flag('To play', "A pass that chooses the strain of partner's artificial bid."),
};

/** The JSON Schema of a pack's file, by game. The build publishes them. */
export const PACK_SCHEMAS: Readonly<Record<string, JsonSchema>> = {
  [POKER.name]: packSchema(POKER),
  [BRIDGE.name]: packSchema(BRIDGE, {
    file: {
      extends: {
        enum: [...BUILT_IN_SYSTEMS, ...Object.values(SYSTEM_NAMES)],
        description: 'The built-in system to start from.',
      },
      with: oneOrMore(TEXT, 'Conventions to switch on.'),
      without: oneOrMore(TEXT, 'Conventions to switch off.'),
      settings: objectSchema({
        notrump: { ...TEXT, description: 'The range of 1NT, such as 12-14.' },
        two_notrump: { ...TEXT, description: 'The range of 2NT, such as 20-22.' },
        negative_doubles: { ...TEXT, description: 'The highest overcall that they cover, such as 3S.' },
        jump_overcalls: { enum: JUMP_OVERCALLS },
      }),
      carding: objectSchema(Object.fromEntries(CARDING_NAMES.map((name) => [name, { enum: cardingValues(name) }]))),
      requires: oneOrMore(TEXT, 'Conventions that this file cannot do without.'),
      replaces: oneOrMore(TEXT, 'Conventions that this file switches off.'),
      conflicts: oneOrMore(TEXT, 'Conventions that cannot be played with this file.'),
      ...Object.fromEntries(
        ['topic', 'choice', 'also_called', 'includes'].map((name) => [
          name,
          oneOrMore(TEXT, 'For built-in conventions.'),
        ]),
      ),
    },
    rule: Object.fromEntries(BIDDING_FIELDS.map((name) => [name, KNOWN_FIELDS[name] ?? {}])),
  }),
};
