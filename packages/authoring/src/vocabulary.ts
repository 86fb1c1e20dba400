import { BRIDGE, HAND_FACTS, type VARIABLES } from '@tenace/bidding';
import { POKER } from '@tenace/poker';
import type { Fact, FactDeclaration, FieldSchemas, LeafKind } from '@tenace/rules';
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
  readonly facts: readonly MenuFact[];
  readonly leafKinds: readonly Omit<LeafKind, 'read'>[];
  /** A rule's fields. */
  readonly fields: FieldSchemas;
}

const PLAYER_GROUPS: ReadonlyMap<string | undefined, string> = new Map([
  ['partner', 'What partner has shown'],
  ['me', 'What this player has shown'],
  ['lho', 'What the left-hand opponent has shown'],
  ['rho', 'What the right-hand opponent has shown'],
]);

const bridgeGroup = ({ name, slot }: Fact): string =>
  slot < HAND_FACTS.length ? 'The hand' : (PLAYER_GROUPS.get(name.split('.')[0]) ?? 'The auction');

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
    facts: [...facts, ...variables],
    leafKinds: (game.leafKinds ?? []).map(({ read: _, ...declared }) => declared),
    fields: definitions.rule.properties,
  };
}
