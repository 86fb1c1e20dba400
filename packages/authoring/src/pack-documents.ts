import { gatherPack, type PackFiles } from '@tenace/rules';
import { type Document, isMap, isSeq, parseDocument, type YAMLMap } from 'yaml';

// A pack's files as YAML documents, which keep their comments through an edit.

export const print = (document: Document): string => document.toString({ lineWidth: 0, flowCollectionPadding: false });

export const read = (text: string | undefined): Document => parseDocument((text ?? '').replaceAll('\u00A0', ' '));

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function ruleIn(document: Document, id: string): YAMLMap | undefined {
  const rules = document.get('rules');
  return isSeq(rules) ? rules.items.filter(isMap).find((rule) => String(rule.get('id')).trim() === id) : undefined;
}

/** The file that names the base, or else the first. */
export function homeFile(files: PackFiles): string {
  const own = [...gatherPack(files).files];
  return (own.find(([, file]) => file.field('extends')) ?? own[0])?.[0] as string;
}

export function changeFile(files: PackFiles, name: string, change: (document: Document) => void): PackFiles {
  const document = read(files[name]);
  change(document);
  return { ...files, [name]: print(document) };
}

/** Takes out one entry of a field such as `settings`, and the field with its last entry. */
export function deleteEntry(document: Document, field: string, name: string): void {
  const entries = document.get(field);
  if (isMap(entries) && entries.delete(name) && entries.items.length === 0) document.delete(field);
}

/** A new field of the card goes above the conditions and rules, where a reader looks for it. */
export function setHeading(document: Document, field: string, value: unknown): void {
  const { items } = document.contents as YAMLMap;
  const body = items.findIndex(({ key }) => ['conditions', 'rules'].includes(String(key)));
  if (document.has(field) || body < 0) document.set(field, value);
  else items.splice(body, 0, document.createPair(field, value));
}
