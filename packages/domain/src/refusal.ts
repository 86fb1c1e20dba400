export type RefusalCode =
  | 'auction-over'
  | 'insufficient-bid'
  | 'inadmissible-double'
  | 'inadmissible-redouble'
  | 'auction-not-over'
  | 'board-over'
  | 'not-your-seat'
  | 'not-your-turn'
  | 'card-not-held'
  | 'must-follow-suit';

/** An expected "no": a stable code for programs and a sentence for people. */
export interface Refusal<Code extends string = RefusalCode> {
  readonly valid: false;
  readonly code: Code;
  readonly error: string;
}

export type Validation = { readonly valid: true } | Refusal;

export const VALID: Validation = { valid: true };

export const refuse = <Code extends string>(code: Code, error: string): Refusal<Code> => ({
  valid: false,
  code,
  error,
});

/** Text or data from outside that is not bridge. Its message is a sentence for the person who supplied it. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
