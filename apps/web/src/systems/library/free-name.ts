export const LONGEST_NAME = 80;

/** "My Acol", then "My Acol 2". */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++)
    name = `${stem.slice(0, LONGEST_NAME - ` ${number}`.length)} ${number}`;
  return name;
}
