/** The built-in bidding systems, with the names that people see. */
export const SYSTEM_NAMES = { sayc: 'SAYC', 'two-over-one': '2/1', acol: 'Acol' } as const;
export type BuiltInSystem = keyof typeof SYSTEM_NAMES;

export const BUILT_IN_SYSTEMS = Object.keys(SYSTEM_NAMES) as readonly BuiltInSystem[];

export const DEFAULT_SYSTEM: BuiltInSystem = 'sayc';

/** The system that a word names: its id or its name, in any letter case. */
export function builtInSystem(word: string): BuiltInSystem | undefined {
  const lower = word.toLowerCase();
  return BUILT_IN_SYSTEMS.find((id) => id === lower || SYSTEM_NAMES[id].toLowerCase() === lower);
}
