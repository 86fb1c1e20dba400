import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument } from 'yaml';
import { LIMITS, type Measured, PackError, type Place, quote, SizeBudget, tooDeep, tooLarge } from './pack-error.ts';
import { PackNode, type Scalar } from './pack-node.ts';

/** Each level of a condition can take a map and a list, inside the file's own few levels. */
const DEEPEST_NODE = 2 * LIMITS.levels + 4;

/** One budget serves all the files of a pack. */
export const fileBudget = (): SizeBudget => new SizeBudget(DEEPEST_NODE);

/** The parser takes seconds over a megabyte of open brackets or dashes, so the lexer looks for them first. */
function checkNesting(file: string, text: string): void {
  let [brackets, dashes, offset] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?') dashes++;
    else if (token === '\n') dashes = 0;
    if (brackets + dashes > DEEPEST_NODE) {
      const lines = text.slice(0, offset).split('\n');
      throw tooDeep({ file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
    }
    // The lexer adds markers of its own, which are not in the text.
    if (text.startsWith(token, offset)) offset += token.length;
  }
}

function parseYaml(file: string, text: string): { root: unknown; placeAt: (offset: number) => Place } {
  checkNesting(file, text);
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false, resolveKnownTags: false, schema: 'core' };
  const { contents, errors } = parseDocument(text, options);
  const [error] = errors;
  if (!error) return { root: contents, placeAt };
  const place = placeAt(error.pos[0]);
  if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(place);
  if (error.code === 'MULTIPLE_DOCS') throw new PackError(place, 'A file holds one document: remove this "---".');
  throw new PackError(place, `This is not valid YAML. ${error.message.replace(/\s+/g, ' ').slice(0, 200)}.`);
}

/** Reads one YAML or JSON file, with its aliases expanded. */
export function parseFile(file: string, source: string, budget: SizeBudget): PackNode {
  const start: Place = { file, line: 1, column: 1 };
  if (source.length > LIMITS.bytes) throw tooLarge(start);
  // Text copied from a web page is often indented with no-break spaces.
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
  const { root, placeAt } = parseYaml(file, text);
  /** Null while the anchored value is still being read. */
  const anchors = new Map<string, Measured<PackNode['value']> | null>();

  function contentOf(node: Node, depth: number, place: Place): PackNode['value'] {
    budget.spend(isScalar(node) ? String(node.value).length + 1 : 1, depth, place);
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, place));
    if (!isMap(node)) return isScalar(node) ? (node.value as Scalar) : null;
    const fields = new Map<string, PackNode>();
    for (const pair of node.items) {
      const key = convert(pair.key, depth + 1, place);
      if (fields.has(key.text())) key.fail(`The field ${quote(key.text())} is given twice.`);
      fields.set(key.text(), convert(pair.value, depth + 1, key.place, key.place));
    }
    return fields;
  }

  function expanded(node: Node, depth: number, place: Place): PackNode['value'] {
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) return budget.reuse(target, depth, place);
      const fault = target === null ? 'is circular' : 'has no anchor before it';
      throw new PackError(place, `The alias ${quote(node.source)} ${fault}.`);
    }
    if (!node.anchor) return contentOf(node, depth, place);
    anchors.set(node.anchor, null);
    const read = budget.measure(depth, () => contentOf(node, depth, place));
    anchors.set(node.anchor, read);
    return read.value;
  }

  function convert(node: unknown, depth: number, outer: Place, keyPlace?: Place): PackNode {
    if (!isNode(node)) return new PackNode(null, outer, keyPlace);
    const isQuoted = isScalar(node) && node.type?.startsWith('QUOTE') === true;
    const place = placeAt((node.range?.[0] ?? 0) + Number(isQuoted));
    return new PackNode(expanded(node, depth, place), place, keyPlace);
  }

  return convert(root, 0, start);
}
