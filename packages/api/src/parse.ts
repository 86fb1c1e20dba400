import { InputError } from '@tenace/domain';
import type { z } from 'zod';
import { isShorterThan } from './long-json.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
  record: 'a JSON object',
};

function sentenceFor(issue: z.core.$ZodIssue): string {
  const field = issue.path.length > 0 ? `"${issue.path.join('.').slice(0, 80)}"` : 'The request';
  if (issue.input === undefined && issue.path.length > 0 && issue.code !== 'custom') return `${field} is missing.`;
  switch (issue.code) {
    case 'custom':
      return issue.path.length > 0 ? `${field}: ${issue.message}` : issue.message;
    case 'invalid_type':
      return `${field} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case 'invalid_value':
      return `${field} must be one of: ${issue.values.join(', ')}.`;
    case 'too_small':
      return `${field} is too ${typeof issue.input === 'number' ? 'small' : 'short'}: the least is ${issue.minimum}.`;
    case 'too_big':
      return `${field} is too ${typeof issue.input === 'number' ? 'large' : 'long'}: the most is ${issue.maximum}.`;
    default:
      return `${field} is not valid.`;
  }
}

/** What `z.validate` passes to stop at the first fault: a long request may have thousands. */
const TO_FIRST_FAULT = { reportInput: true, abortEarly: true } as const;
const LONG_REQUEST = 5000;

/** Throws an InputError that says, in sentences, what is wrong with the first few bad fields. */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, isShorterThan(value, LONG_REQUEST) ? { reportInput: true } : TO_FIRST_FAULT);
  if (result.success) return result.data;
  throw new InputError(result.error.issues.slice(0, 3).map(sentenceFor).join(' '));
}
