import weights from './weights.json' with { type: 'json' };

/**
 * The names of things that are true of a hand beside its calls, or of a card beside its holding. A name may come
 * more than once. `npm run fit:sampler` finds how much likelier each makes it, as a logarithm.
 */
export type Traits = readonly string[];

/** A point, a card or a call that is at odds with a system which its side is known to play. */
export const BREACH = 'breach of a disclosed system';

/** What a double that asks for a lead says of the doubler's suits, and of the lead that follows. */
export const ASKS = {
  withMore: 'asks for the lead with another card or honour',
  forRuff: 'doubles a slam with a void',
  obeyed: 'leads the suit asked for',
  ignored: 'makes the normal lead against a doubled slam',
} as const;

/** Declarer leads low from a doubleton honour that is the equal of one in dummy's longer suit. */
export const BLOCKS = 'declarer blocks the suit';

/**
 * The recorded players disclose no system, and seldom ask for a lead or block a suit, so these weights are set and
 * not fitted. They leave room for a misbid.
 */
export const SET_WEIGHTS: ReadonlyMap<string, number> = new Map([
  [BREACH, -2],
  [BLOCKS, -2.5],
  [ASKS.withMore, 1],
  [ASKS.forRuff, 3.5],
  [ASKS.obeyed, 4],
  [ASKS.ignored, -4],
]);

const WEIGHTS: ReadonlyMap<string, number> = new Map([...Object.entries(weights), ...SET_WEIGHTS]);

export const scoreOf = (traits: Traits): number => traits.reduce((sum, trait) => sum + (WEIGHTS.get(trait) ?? 0), 0);

/** One trait for each of `marks` that `value` reaches, so that neighbouring values score much alike. */
export const steps = (name: string, value: number, marks: readonly number[]): Traits =>
  marks.filter((mark) => value >= mark).map((mark) => `${name} ${mark}+`);
