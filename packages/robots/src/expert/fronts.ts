/** One of the layouts that declarer cannot yet tell apart. A set of them is a sum of their bits. */
export interface World {
  readonly bit: number;
}

export const MOST_WORLDS = 30;

/** For each line of play, the set of worlds in which it succeeds. No set contains another. */
export type Front = readonly number[];

export const setOf = (worlds: readonly World[]): number => worlds.reduce((set, { bit }) => set | bit, 0);

export const frontOf = (sets: readonly number[]): Front =>
  [...new Set(sets)].filter((set, _, all) => all.every((other) => other === set || (other & set) !== set));

/** Declarer's lines over all the `choices`. It stops at one that succeeds in every world. */
export function bestOfLines<Choice>(
  worlds: readonly World[],
  choices: Iterable<Choice>,
  search: (choice: Choice) => Front,
): Front {
  const all = setOf(worlds);
  const sets: number[] = [];
  for (const choice of choices) {
    sets.push(...search(choice));
    if (sets.includes(all)) return [all];
  }
  return frontOf(sets);
}

/** The lines that survive whichever card a defender plays. Each of `sights` has the worlds that then look alike. */
export function againstEveryCard<Next extends World>(
  worlds: readonly World[],
  sights: Iterable<readonly Next[]>,
  search: (reached: readonly Next[]) => Front,
  trimmed: (front: Front) => Front = (front) => front,
): Front {
  let front: Front = [setOf(worlds)];
  for (const group of sights) {
    const alive = front.reduce((union, set) => union | set);
    const reached = group.filter(({ bit }) => bit & alive);
    if (reached.length === 0) continue;
    const elsewhere = ~setOf(reached);
    const replies = search(reached);
    front = trimmed(frontOf(front.flatMap((set) => replies.map((reply) => set & (reply | elsewhere)))));
  }
  return front;
}
