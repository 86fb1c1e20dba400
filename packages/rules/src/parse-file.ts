import { isAlias, isMap, isNode, isScalar, isSeq, type Node } from 'yaml';
import { LIMITS, type Measured, PackError, type Place, quote, SizeBudget, tooLarge } from './pack-error.ts';
import { PackNode, type Scalar } from './pack-node.ts';
import { DEEPEST_NODE, parseYaml } from './parse-yaml.ts';

/** One budget serves all the files of a pack. */
export const fileBudget = (): SizeBudget => new SizeBudget(DEEPEST_NODE);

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
