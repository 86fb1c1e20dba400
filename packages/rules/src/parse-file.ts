import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { LIMITS, PackError, type Place, quote, type SizeBudget, tooDeep, tooLarge } from './pack-error.ts';
import { PackNode, type Scalar } from './pack-node.ts';

/** Each level of a condition can take a map and a list, inside the file's own few levels. */
const DEEPEST_NODE = 2 * LIMITS.levels + 4;

/** Reads one YAML or JSON file, with its aliases expanded. */
export function parseFile(file: string, source: string, budget: SizeBudget): PackNode {
  const start: Place = { file, line: 1, column: 1 };
  if (source.length > LIMITS.bytes) throw tooLarge(start);
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(placeAt(error.pos[0]));
  if (error) throw new PackError(placeAt(error.pos[0]), `This is not valid YAML. ${error.message}.`);

  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node>();

  function convert(node: unknown, depth: number, outer: Place, keyPlace?: Place): PackNode {
    if (!isNode(node)) return new PackNode(null, outer, keyPlace);
    const isQuoted = isScalar(node) && node.type?.startsWith('QUOTE') === true;
    const place = placeAt((node.range?.[0] ?? 0) + Number(isQuoted));
    if (depth > DEEPEST_NODE) throw tooDeep(place);
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) throw new PackError(place, `The alias ${quote(node.source)} has no anchor before it.`);
      targets.set(node, target);
      return convert(target, depth, place, keyPlace);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    budget.spend(isScalar(node) ? String(node.value).length + 2 : 4, place);
    if (isSeq(node)) {
      const items = node.items.map((item) => convert(item, depth + 1, place));
      return new PackNode(items, place, keyPlace);
    }
    if (!isMap(node)) return new PackNode(node.value as Scalar, place, keyPlace);
    const fields = new Map<string, PackNode>();
    for (const pair of node.items) {
      const key = convert(pair.key, depth + 1, place);
      if (fields.has(key.text())) key.fail(`The field ${quote(key.text())} is given twice.`);
      fields.set(key.text(), convert(pair.value, depth + 1, key.place, key.place));
    }
    return new PackNode(fields, place, keyPlace);
  }

  return convert(document.contents, 0, start);
}
