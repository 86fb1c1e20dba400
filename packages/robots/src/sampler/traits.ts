import weights from './weights.json' with { type: 'json' };

/**
 * The names of things that are true of a hand beside its calls, or of a card beside its holding. A name may come
 * more than once. `npm run fit:sampler` finds how much likelier each makes it, as a logarithm.
 */
export type Traits = readonly string[];

/** A point, a card or a call that is at odds with a system which its side is known to play. */
export const BREACH = 'breach of a disclosed system';

/** The recorded players disclose no system, so this weight is set and not fitted. It leaves room for a misbid. */
const BREACH_WEIGHT = -2;

const WEIGHTS: ReadonlyMap<string, number> = new Map([...Object.entries(weights), [BREACH, BREACH_WEIGHT]]);

export const scoreOf = (traits: Traits): number => traits.reduce((sum, trait) => sum + (WEIGHTS.get(trait) ?? 0), 0);

/** One trait for each of `marks` that `value` reaches, so that neighbouring values score much alike. */
export const steps = (name: string, value: number, marks: readonly number[]): Traits =>
  marks.filter((mark) => value >= mark).map((mark) => `${name} ${mark}+`);
