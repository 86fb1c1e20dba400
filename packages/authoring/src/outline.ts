import { readPriority, type Chapter as SystemChapter } from '@tenace/bidding';
import { gatherPack, type PackFiles, type PackNode, type PackSource } from '@tenace/rules';
import { type Card, cardOf } from './card.ts';
import type { OpenPack } from './open-pack.ts';
import { baseOf } from './pack-base.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

export interface RuleLine {
  readonly id: string;
  readonly description: string;
  readonly call: string | undefined;
  readonly auctions: readonly string[];
  readonly priority: number;
  /** The priority as it is written, where that names a band: `describe + 5`. */
  readonly band: string | undefined;
  /** Its own switch, whatever its chapter's. */
  readonly enabled: boolean;
  /** `changed` is a rule of the base that the pack alters. */
  readonly origin: 'base' | 'changed' | 'own';
}

/** One file's rules, best first. */
export interface Chapter extends Omit<SystemChapter, 'rules'> {
  readonly rules: readonly RuleLine[];
}

/** A pack's table of contents, as plain data. */
export interface Outline {
  readonly game: OpenPack['game'];
  /** As its first file gives it. */
  readonly name: string | undefined;
  readonly chapters: readonly Chapter[];
  /** For a bidding system. */
  readonly card: Card | undefined;
  /** The names of its conditions. */
  readonly names: readonly string[];
  /** The conditions of the base that the pack alters, each as YAML gives it. */
  readonly changedTerms: readonly { readonly name: string; readonly when: unknown }[];
  readonly vocabulary: Vocabulary;
}

function lineOf(id: string, pack: OpenPack, own: PackSource, base: PackSource): RuleLine {
  const field = (key: string): PackNode | undefined => own.rules.get(id)?.field(key) ?? base.rules.get(id)?.field(key);
  const outcome = field('outcome')?.value;
  const priority = field('priority');
  return {
    id,
    description: field('description')?.text() ?? (typeof outcome === 'string' ? outcome : ''),
    call: field('call')?.text(),
    auctions: (field('auction')?.items() ?? []).map((auction) => auction.text()),
    priority: pack.game === 'bridge' ? readPriority(priority) : (priority?.number() ?? 0),
    band: typeof priority?.value === 'string' ? priority.text() : undefined,
    enabled: field('enabled')?.boolean() ?? true,
    origin: base.rules.has(id) ? (own.rules.has(id) ? 'changed' : 'base') : 'own',
  };
}

const ORDER: readonly Chapter['origin'][] = ['own', 'natural', 'convention'];

/** `pack` is what `files` load as. The pack's own chapters come first, then natural bidding. */
export function outlineOf(pack: OpenPack, files: PackFiles): Outline {
  const own = gatherPack(files);
  const base = baseOf(own);
  const name = [...own.files.values()][0]?.field('name')?.text();
  const whole = { id: 'rules', name: name ?? 'Rules', description: '', enabled: true, rules: [...own.rules.keys()] };
  const written: readonly SystemChapter[] =
    pack.game === 'bridge' ? pack.system.chapters : [{ ...whole, origin: 'own' }];
  const chapters = written.map(
    ({ id, name, description, origin, enabled, rules }): Chapter => ({
      ...{ id, name, description, origin, enabled },
      rules: rules
        .map((rule) => lineOf(rule, pack, own, base))
        .filter((line) => (line.origin === 'own') === (origin === 'own'))
        .sort((a, b) => b.priority - a.priority || (a.id < b.id ? -1 : 1)),
    }),
  );
  return {
    game: pack.game,
    name,
    chapters: chapters
      .filter((chapter) => chapter.rules.length > 0 || chapter.origin === 'convention')
      .sort((a, b) => ORDER.indexOf(a.origin) - ORDER.indexOf(b.origin) || a.name.localeCompare(b.name)),
    card: pack.game === 'bridge' ? cardOf(pack.system) : undefined,
    names: [...new Set([...own.conditions.keys(), ...base.conditions.keys()])],
    changedTerms: [...own.conditions].flatMap(([term, node]) =>
      base.conditions.has(term) ? { name: term, when: node.plain() } : [],
    ),
    vocabulary: vocabularyOf(pack.game),
  };
}
