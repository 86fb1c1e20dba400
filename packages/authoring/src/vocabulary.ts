import { BRIDGE, type VARIABLES } from '@tenace/bidding';
import { POKER } from '@tenace/poker';
import type { FactDeclaration, FieldSchemas, LeafKind } from '@tenace/rules';
import { BRIDGE_GROUPS, bridgeGroup } from './fact-groups.ts';
import type { OpenPack } from './open-pack.ts';
import { PACK_SCHEMAS } from './schemas.ts';

export interface MenuFact extends FactDeclaration {
  /** The heading that it stands under in a menu. */
  readonly group: string;
  /** The suit variable that a rule must name before it can use this fact. */
  readonly variable?: string;
}

/** All that a form needs to know of a game, as plain data. It comes from the game's own declarations. */
export interface Vocabulary {
  /** Group by group, the common ones first. */
  readonly facts: readonly MenuFact[];
  readonly leafKinds: readonly Omit<LeafKind, 'read'>[];
  /** A rule's fields. */
  readonly fields: FieldSchemas;
}

const VARIABLE_WORDS: Readonly<Record<(typeof VARIABLES)[number], string>> = {
  M: 'the major',
  oM: 'the other major',
  m: 'the minor',
  om: 'the other minor',
  x: 'suit x',
  y: 'suit y',
  z: 'suit z',
};

/** What can be said of spades can be said of a suit variable. */
const ofVariable = (fact: MenuFact, [variable, words]: [string, string]): MenuFact => ({
  ...fact,
  name: fact.name.replace('spades', variable),
  label: fact.label
    .replace('spades are', `${words} is`)
    .replace(/^spades/, `cards in ${words}`)
    .replace('spades', words),
  variable,
});

export function vocabularyOf(name: OpenPack['game']): Vocabulary {
  const game = name === 'bridge' ? BRIDGE : POKER;
  const { definitions } = PACK_SCHEMAS[name] as { definitions: { rule: { properties: FieldSchemas } } };
  const facts = game.facts
    .filter((fact) => fact.type !== 'list')
    .map((fact) => ({
      name: fact.name,
      type: fact.type,
      label: fact.label,
      words: fact.words,
      group: game === BRIDGE ? bridgeGroup(fact) : 'The hand',
    }));
  const ofSpades = game === BRIDGE ? facts.filter((fact) => fact.name.includes('spades')) : [];
  const variables = Object.entries(VARIABLE_WORDS).flatMap((each) => ofSpades.map((fact) => ofVariable(fact, each)));
  return {
    facts: [...facts, ...variables].sort((a, b) => BRIDGE_GROUPS.indexOf(a.group) - BRIDGE_GROUPS.indexOf(b.group)),
    leafKinds: (game.leafKinds ?? []).map(({ read: _, ...declared }) => declared),
    fields: definitions.rule.properties,
  };
}
