import { InputError, quoted } from '@tenace/domain';
import { z } from 'zod';

/** What a line says of its board. */
export const BOARD_FIELDS = {
  deal: z.string('must be text, such as "N:" and four hands'),
  board: z.coerce.number('must be a number').nullish(),
  dealer: z.string('must be text').nullish(),
  vul: z.string('must be text').nullish(),
};

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(`${quoted(line)} is not JSON. Write one object on each line, as in {"deal": "N:…"}.`);
  }
}

/** Throws an InputError that names each bad field. */
export function parseJsonLine<T>(schema: z.ZodType<T>, line: string): T {
  const parsed = schema.safeParse(parseJson(line));
  if (!parsed.success) {
    const causes = parsed.error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.length > 0 ? quoted(path.join('.')) : 'The line'} ${message}.`);
    throw new InputError(causes.join(' '));
  }
  return parsed.data;
}
