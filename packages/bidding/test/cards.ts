import { BUILT_IN_SYSTEMS, type Random, randomItem, type SystemSource } from '@tenace/domain';
import { type Convention, loadSystem } from '../src/index.ts';

/** `acol+benjamin` is Acol with that convention, and `sayc+!stayman` is SAYC without it. */
export function cardOf(card: string): SystemSource {
  const [system = '', ...changes] = card.split('+');
  if (changes.length === 0) return system;
  const on = changes.filter((change) => !change.startsWith('!'));
  const off = changes.filter((change) => change.startsWith('!')).map((change) => change.slice(1));
  return { 'card.yaml': `format: 1\nextends: ${system}\nwith: [${on}]\nwithout: [${off}]\n` };
}

const switched = ({ id, enabled }: Convention): string => (enabled ? `!${id}` : id);

/** Each system with each convention switched the other way. */
export const singleSwitches = (): string[] =>
  BUILT_IN_SYSTEMS.flatMap((system) => loadSystem(system).conventions.map((each) => `${system}+${switched(each)}`));

/** A system with two conventions switched, which can be played together. */
export function randomPair(random: Random): string {
  const system = randomItem(BUILT_IN_SYSTEMS, random);
  const { conventions } = loadSystem(system);
  const first = randomItem(conventions, random);
  const clashes = (a: Convention, b: Convention): boolean =>
    [b.id, ...b.rivals].some((id) => a.id === id || a.requires.includes(id));
  const second = randomItem(
    conventions.filter((each) => !clashes(first, each) && !clashes(each, first)),
    random,
  );
  return `${system}+${switched(first)}+${switched(second)}`;
}
