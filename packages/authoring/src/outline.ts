import { gatherPack, type PackFiles, type PackNode, type PackSource, type Rule } from '@tenace/rules';
import type { OpenPack } from './open-pack.ts';
import { baseOf } from './pack-base.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

export interface RuleLine {
  readonly id: string;
  readonly description: string;
  readonly call: string | undefined;
  readonly auctions: readonly string[];
  readonly priority: number;
  readonly enabled: boolean;
  /** `changed` is a rule of the base that the pack alters. */
  readonly origin: 'base' | 'changed' | 'own';
}

/** One file's rules, best first. */
export interface Chapter {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly enabled: boolean;
  /** It comes from the base, so the pack can switch it off. */
  readonly isBuiltIn: boolean;
  readonly rules: readonly RuleLine[];
}

/** A pack's table of contents, as plain data. */
export interface Outline {
  readonly game: OpenPack['game'];
  /** As its first file gives it. */
  readonly name: string | undefined;
  readonly chapters: readonly Chapter[];
  /** The names of its conditions. */
  readonly names: readonly string[];
  readonly vocabulary: Vocabulary;
}

/** In order of precedence. A bidding rule stands for all its expansions. */
const rulesById = (pack: OpenPack): Map<string, Rule> =>
  pack.game === 'poker'
    ? new Map(pack.rules.rules.map((rule) => [rule.id, rule]))
    : new Map(pack.system.rules.map((rule) => [rule.outcome.source, rule]));

function lineOf(id: string, { priority, enabled }: Rule, own: PackSource, base: PackSource): RuleLine {
  const field = (key: string): PackNode | undefined => own.rules.get(id)?.field(key) ?? base.rules.get(id)?.field(key);
  const outcome = field('outcome')?.value;
  return {
    id,
    description: field('description')?.text() ?? (typeof outcome === 'string' ? outcome : ''),
    call: field('call')?.text(),
    auctions: (field('auction')?.items() ?? []).map((auction) => auction.text()),
    priority,
    enabled,
    origin: base.rules.has(id) ? (own.rules.has(id) ? 'changed' : 'base') : 'own',
  };
}

/** `pack` is what `files` load as. The pack's own chapters come first. */
export function outlineOf(pack: OpenPack, files: PackFiles): Outline {
  const own = gatherPack(files);
  const base = baseOf(own);
  const lines = [...rulesById(pack)].map(([id, rule]) => lineOf(id, rule, own, base));
  const fileName = (file: PackNode | undefined): string | undefined => file?.field('name')?.text();
  const name = fileName([...own.files.values()][0]);
  const conventions =
    pack.game === 'bridge'
      ? pack.system.chapters
      : [
          {
            origin: 'own',
            id: 'rules',
            name: name ?? 'Rules',
            description: '',
            enabled: true,
            rules: [...own.rules.keys()],
          },
        ];
  const chapters = conventions.map((convention): Chapter => {
    const isBuiltIn = convention.origin !== 'own';
    const ids = new Set(convention.rules);
    const rules = lines.filter((line) => ids.has(line.id) && (line.origin !== 'own') === isBuiltIn);
    return { ...convention, isBuiltIn, rules };
  });
  return {
    game: pack.game,
    name,
    chapters: chapters
      .filter((chapter) => chapter.rules.length > 0)
      .sort((a, b) => Number(a.isBuiltIn) - Number(b.isBuiltIn) || a.name.localeCompare(b.name)),
    names: [...new Set([...own.conditions.keys(), ...base.conditions.keys()])],
    vocabulary: vocabularyOf(pack.game),
  };
}
