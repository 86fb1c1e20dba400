import type { Card, CardConvention, CardSettings } from '@tenace/authoring';
import { type Call, displayCall } from '@tenace/domain';

/** The parts of a card, in the order of an auction. */
const TOPICS: readonly string[] = ['Openings', 'Over notrump', 'Over a suit', 'Later rounds', 'Slams', 'Competition'];

/** What nearly everyone plays comes before what refines it. */
const FIRST: readonly string[] = [
  'strong-two-clubs',
  'weak-twos',
  'stayman',
  'transfers',
  'fourth-suit',
  'blackwood',
  'takeout-doubles',
  'negative-doubles',
];

const placeIn = (order: readonly string[], word: string): number =>
  order.includes(word) ? order.indexOf(word) : order.length;

export function byTopic(conventions: readonly CardConvention[]): [topic: string, CardConvention[]][] {
  const sorted = conventions.toSorted(
    (a, b) => placeIn(FIRST, a.id) - placeIn(FIRST, b.id) || a.name.localeCompare(b.name),
  );
  return [...new Set(sorted.map(({ topic }) => topic))]
    .sort((a, b) => placeIn(TOPICS, a) - placeIn(TOPICS, b))
    .map((topic) => [topic, sorted.filter((each) => each.topic === topic)]);
}

interface Setting {
  readonly name: keyof CardSettings;
  readonly label: string;
  /** The usual ones. A pack's file can give others. */
  readonly values: readonly string[];
  readonly show: (value: string) => string;
  /** It means nothing without this convention. */
  readonly needs?: string;
}

const range = (value: string): string => value.replace('-', '–');

const SETTINGS: readonly Setting[] = [
  {
    name: 'notrump',
    label: 'Points for 1NT',
    values: ['10-12', '11-14', '12-14', '13-15', '14-16', '15-17', '15-18', '16-18'],
    show: range,
  },
  { name: 'two_notrump', label: 'Points for 2NT', values: ['19-20', '20-21', '20-22', '21-22'], show: range },
  {
    name: 'negative_doubles',
    label: 'Negative doubles through',
    values: ['2S', '3D', '3S', '4D', '4H'],
    show: (bid) => displayCall(bid as Call),
    needs: 'negative-doubles',
  },
  {
    name: 'jump_overcalls',
    label: 'Jump overcalls',
    values: ['weak', 'intermediate', 'strong'],
    show: (word) => word.charAt(0).toUpperCase() + word.slice(1),
  },
];

/** The settings that count on this card. They belong to the built-in rules, so a pack that stands alone has none. */
export const settingsOn = ({ base, conventions }: Card): Setting[] =>
  SETTINGS.filter(({ needs }) => base && (!needs || conventions.some(({ id, enabled }) => id === needs && enabled)));

const AND = new Intl.ListFormat('en-GB');

/** What else a tap on this convention would change. Empty when nothing would. */
export function sideEffectsOf(convention: CardConvention, all: readonly CardConvention[]): string {
  const { id, enabled, choice, requires, rivals } = convention;
  const naming = (verb: string, isMeant: (other: CardConvention) => boolean): string[] => {
    const names = all.filter(isMeant).map(({ name }) => name);
    return names.length > 0 ? [`${verb} ${AND.format(names)}.`] : [];
  };
  if (enabled) return naming('Needed for', (other) => other.enabled && other.requires.includes(id)).join();
  return [
    ...naming('Also switches on', (other) => !other.enabled && requires.includes(other.id)),
    ...naming(
      'Switches off',
      (other) => other.enabled && rivals.includes(other.id) && (!choice || other.choice !== choice),
    ),
  ].join(' ');
}
