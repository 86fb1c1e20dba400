import {
  CALLS,
  InputError,
  PACK,
  parseCall,
  parseCard,
  parseHand,
  parseSeat,
  parseVulnerability,
  SEATS,
  VULNERABILITIES,
} from '@tenace/domain';
import { z } from 'zod';

// What is sent is in the exact notation. What is received may be as people type it.

export const seatSchema = z.enum(SEATS);
export const vulSchema = z.enum(VULNERABILITIES);
export const callSchema = z.enum(CALLS);
export const cardSchema = z.enum(PACK);

/** A step that turns the parser's InputError into a validation issue. */
export const parsedBy =
  <Text, Value>(parse: (text: Text) => Value) =>
  (text: Text, context: z.RefinementCtx): Value => {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  };

export const seatInput = z.string().describe('N, E, S or W').transform(parsedBy(parseSeat));
export const vulInput = z.string().describe('None, NS, EW or All').transform(parsedBy(parseVulnerability));
export const callInput = z.string().describe('Pass, X, XX, or 1C to 7NT').transform(parsedBy(parseCall));
export const cardInput = z.string().describe('Suit, then rank: SA, HT').transform(parsedBy(parseCard));
export const handInput = z.string().describe('Spades first: KQ4.AQ8.K9873.K2').transform(parsedBy(parseHand));

/** The longest legal auction. */
export const MOST_CALLS = 319;
