import { baseOf, type Convention, loadSystem } from '@tenace/bidding';
import { type CardingName, STANDARD_CARDING } from '@tenace/domain';
import { gatherPack, type PackFiles } from '@tenace/rules';
import { isSeq } from 'yaml';
import { type CardSettings, cardOf } from './card.ts';
import { changeFile, deleteEntry, homeFile, setHeading } from './pack-documents.ts';

// Changes to a pack's `with`, `without`, `settings` and `carding`. A pack says only where it differs from its base.

export type CardEdit =
  /** Also for one of the pack's own files, and for natural bidding that a pack of 0.1.0 has switched off. */
  | { readonly kind: 'convention'; readonly id: string; readonly enabled: boolean }
  /** None of the rivals under one heading is played. */
  | { readonly kind: 'none'; readonly choice: string }
  | { readonly kind: 'settings'; readonly name: keyof CardSettings; readonly value: string }
  | { readonly kind: 'carding'; readonly name: CardingName; readonly value: string };

type Switch = 'with' | 'without';

const systemOf = (files: PackFiles): string | undefined => baseOf(gatherPack(files)).base.system;

const isInUse = (files: PackFiles, id: string): boolean => baseOf(gatherPack(files)).base.conventions.includes(id);

function conventionsFor(files: PackFiles): readonly Convention[] {
  const system = systemOf(files);
  return system ? loadSystem(system).conventions : [];
}

/** The id that a word stands for, since a convention has other names. A file's name stands for itself. */
function idOf(word: string, system: string | undefined): string {
  try {
    return (
      baseOf(gatherPack({ 'name.json': JSON.stringify({ format: 1, extends: system, without: word }) })).off[0] ?? word
    );
  } catch {
    return word;
  }
}

/** Takes the names out of `with` or `without`, in whichever files give them. */
function unlist(files: PackFiles, field: Switch, ids: readonly string[]): PackFiles {
  const system = systemOf(files);
  return [...gatherPack(files).files].reduce((edited, [name, file]) => {
    const isKept = (file.field(field)?.items() ?? []).map((word) => !ids.includes(idOf(word.text(), system)));
    if (isKept.every(Boolean)) return edited;
    return changeFile(edited, name, (document) => {
      const list = document.get(field);
      if (isSeq(list) && isKept.includes(true)) list.items = list.items.filter((_, at) => isKept[at]);
      else document.delete(field);
    });
  }, files);
}

const list = (files: PackFiles, field: Switch, id: string): PackFiles =>
  changeFile(files, homeFile(files), (document) => {
    const listed = document.get(field);
    if (isSeq(listed)) listed.add(document.createNode(id));
    else setHeading(document, field, document.createNode([listed ?? [], id].flat(), { flow: true }));
  });

/** The conventions, and all that cannot be played without them. */
function withDependants(all: readonly Convention[], ids: readonly string[]): string[] {
  const next = all.filter(({ requires }) => requires.some((id) => ids.includes(id))).map(({ id }) => id);
  return next.length > 0 ? [...ids, ...withDependants(all, next)] : [...ids];
}

/** What it requires comes on with it, and its rivals go. */
function switchOn(files: PackFiles, id: string): PackFiles {
  const all = conventionsFor(files);
  const convention = all.find((each) => each.id === id);
  if (!convention) return unlist(files, 'without', [id]);
  const { rivals, requires, choice } = convention;
  const alternatives = all.filter((each) => choice !== undefined && each.choice === choice).map((each) => each.id);
  const ready = requires.filter((each) => !isInUse(files, each)).reduce(switchOn, files);
  const unopposed = unlist(ready, 'with', withDependants(all, rivals));
  const allowed = unlist(unopposed, 'without', [id, ...alternatives]);
  return isInUse(allowed, id) ? allowed : list(allowed, 'with', id);
}

/** What requires it goes with it. The rival that it replaced comes back. */
function switchOff(files: PackFiles, id: string): PackFiles {
  const all = conventionsFor(files);
  const unnamed = unlist(files, 'with', withDependants(all, [id]));
  const { base, off } = baseOf(gatherPack(unnamed));
  const isOn = all.some((each) => each.id === id) ? base.conventions.includes(id) : !off.includes(id);
  return isOn ? list(unnamed, 'without', id) : unnamed;
}

function playNone(files: PackFiles, choice: string): PackFiles {
  const played = conventionsFor(files).find((each) => each.choice === choice && isInUse(files, each.id));
  return played ? playNone(switchOff(files, played.id), choice) : files;
}

function setEntry(files: PackFiles, { kind, name, value }: Extract<CardEdit, { name: string }>): PackFiles {
  const system = systemOf(files);
  const usual: Readonly<Record<string, string>> = system
    ? cardOf(loadSystem(system))[kind]
    : { ...(kind === 'carding' && STANDARD_CARDING) };
  // Of the files that give it, the last counts.
  const givers = [...gatherPack(files).files].flatMap(([file, node]) => (node.field(kind)?.field(name) ? file : []));
  if (value === usual[name])
    return givers.reduce((edited, file) => changeFile(edited, file, (text) => deleteEntry(text, kind, name)), files);
  return changeFile(files, givers.at(-1) ?? homeFile(files), (document) => {
    if (!document.has(kind)) setHeading(document, kind, document.createNode({}));
    document.setIn([kind, name], value);
  });
}

export function editCard(files: PackFiles, edit: CardEdit): PackFiles {
  if (edit.kind === 'convention') return (edit.enabled ? switchOn : switchOff)(files, edit.id);
  return edit.kind === 'none' ? playNone(files, edit.choice) : setEntry(files, edit);
}
