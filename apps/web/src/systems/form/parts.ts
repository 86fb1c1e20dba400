/** A condition as the form shows it. What has no control of its own stays a `phrase`. */
export type Part =
  | Group
  | { readonly kind: 'not'; readonly part: Part }
  | { readonly kind: 'range'; readonly facts: readonly string[]; readonly min?: number; readonly max?: number }
  | { readonly kind: 'word'; readonly name: string }
  | { readonly kind: 'leaf'; readonly name: string; readonly argument: unknown }
  | { readonly kind: 'phrase'; readonly text: string };

export interface Group {
  readonly kind: 'all' | 'any';
  readonly parts: readonly Part[];
}

/** From the loosest to the tightest, as the engine binds them. */
const JOINTS: readonly (readonly [Group['kind'], RegExp, string])[] = [
  ['all', /,/, ', '],
  ['any', /\sor\s/, ' or '],
  ['all', /\sand\s/, ' and '],
];

const WORD = /^\p{L}[\p{L}\d_.-]*$/u;
const RANGE = /^(.+?) ?(?:(>=|<=|=) ?(-?\d+)| (\d+)(?:(\+)|[-–](\d+))?)$/;
/** A longer condition reads better as a list. */
const LONGEST_PHRASE = 70;

function readTest(text: string): Part {
  if (text.startsWith('not ')) return { kind: 'not', part: readTest(text.slice(4)) };
  if (WORD.test(text)) return { kind: 'word', name: text };
  const [, sum = '', sign, bound, from, orMore, to] = RANGE.exec(text) ?? [];
  const facts = sum.split('+').map((fact) => fact.trim());
  if (!facts.every((fact) => WORD.test(fact))) return { kind: 'phrase', text };
  const min = sign === '<=' ? undefined : Number(bound ?? from);
  const max = sign === '>=' || orMore ? undefined : Number(bound ?? to ?? from);
  return { kind: 'range', facts, min, max };
}

/** A group in one of its own kind adds nothing. */
const grouped = (kind: Group['kind'], parts: readonly Part[]): Group => ({
  kind,
  parts: parts.flatMap((part) => (part.kind === kind ? part.parts : part)),
});

function readPhrase(text: string, level: number = 0): Part {
  const [kind, joint] = JOINTS[level] ?? [];
  if (!kind || !joint) return readTest(text.trim().replace(/\s+/g, ' '));
  const parts = text.split(joint).map((piece) => readPhrase(piece, level + 1));
  return parts.length === 1 ? (parts[0] as Part) : grouped(kind, parts);
}

function readKeyed([name, argument]: [string, unknown]): Part {
  if (name === 'not') return { kind: 'not', part: readPart(argument) };
  if (name === 'all' || name === 'any') return grouped(name, [argument ?? []].flat().map(readPart));
  return { kind: 'leaf', name, argument };
}

function readPart(value: unknown): Part {
  if (typeof value !== 'object' || value === null) return readPhrase(String(value ?? ''));
  const parts = Array.isArray(value) ? value.map(readPart) : Object.entries(value).map(readKeyed);
  return parts.length === 1 ? (parts[0] as Part) : grouped('all', parts);
}

/** A rule's `when`, as YAML gives it. */
export function readWhen(when: unknown): Group {
  const part = readPart(when ?? []);
  return part.kind === 'any' ? part : grouped('all', [part]);
}

function rangeValue({ facts, min, max }: Extract<Part, { kind: 'range' }>): string | string[] {
  const sum = facts.join(' + ');
  if (min === undefined) return max === undefined ? sum : `${sum} <= ${max}`;
  if (max === undefined) return `${sum} >= ${min}`;
  if (min === max) return `${sum} = ${min}`;
  // The dash of a range cannot stand beside a minus sign.
  return min < 0 || max < 0 ? [`${sum} >= ${min}`, `${sum} <= ${max}`] : `${sum} ${min}-${max}`;
}

/** `level` is the loosest of the joints that a phrase may use here. Where none will do, the value is a tree. */
function writePart(part: Part, level: number): unknown {
  switch (part.kind) {
    case 'word':
      return part.name;
    case 'range':
      return rangeValue(part);
    case 'phrase':
      return level > 0 && JOINTS.some(([, joint]) => joint.test(part.text)) ? [part.text] : part.text;
    case 'leaf':
      return { [part.name]: part.argument };
    case 'not': {
      const inner = writePart(part.part, JOINTS.length);
      return typeof inner === 'string' && !inner.startsWith('not ') ? `not ${inner}` : { not: writePart(part.part, 0) };
    }
    default:
      return groupValue(part, level);
  }
}

function groupValue({ kind, parts }: Group, level: number): unknown {
  const at = JOINTS.findIndex(([joins], index) => index >= level && joins === kind);
  const pieces = at < 0 ? [] : parts.map((part) => writePart(part, at + 1));
  const phrase = pieces.every((piece) => typeof piece === 'string') ? pieces.join(JOINTS[at]?.[2]) : '';
  if (phrase && phrase.length <= LONGEST_PHRASE) return phrase;
  // Only the outermost call needs the tree; the others need only know that there is no phrase.
  const items = level === 0 ? parts.map((part) => writePart(part, 0)) : [];
  return kind === 'all' ? items : { any: items };
}

/** The plainest way to write the tree in a pack. Undefined for a rule that takes every hand. */
export const writeWhen = (group: Group): unknown =>
  group.kind === 'all' && group.parts.length === 0 ? undefined : writePart(group, 0);
