import { type BiddingSystem, BRIDGE, BUILT_IN_SYSTEMS, loadSystem } from '@tenace/bidding';
import { InputError, quoted } from '@tenace/domain';
import { POKER, POKER_PACK } from '@tenace/poker';
import { gatherPack, loadPack, type PackFields, type PackFiles, type PackSource, type RuleSet } from '@tenace/rules';

/** A loaded pack of either game. `written` holds the rules that its own files give, by id, with their places. */
export type OpenPack = { readonly written: PackFields } & (
  | { readonly game: 'poker'; readonly rules: RuleSet }
  | { readonly game: 'bridge'; readonly system: BiddingSystem }
);

/** A pack need not name its game: only a bidding system extends another, or has rules for auctions and calls. */
function isBridge({ files, rules }: PackSource): boolean {
  const named = [...files.values()].map((file) => file.field('game')).find(Boolean);
  if (named) return named.word('game', [BRIDGE.name, POKER.name]) === BRIDGE.name;
  return (
    [...files.values()].some((file) => file.field('extends') ?? file.field('without')) ||
    [...rules.values()].some((rule) => rule.field('call') ?? rule.field('auction'))
  );
}

function filesOf(source: string | PackFiles): PackFiles {
  if (typeof source !== 'string') return source;
  const files = source === POKER.name ? POKER_PACK : BUILT_IN_SYSTEMS.get(source);
  if (!files) throw new InputError(`There is no built-in pack ${quoted(source)}.`);
  return files;
}

/** A built-in name, or a pack's files. Throws a PackError that gives the place of the first fault. */
export function openPack(source: string | PackFiles): OpenPack {
  const files = filesOf(source);
  const pack = gatherPack(files);
  return isBridge(pack)
    ? { game: 'bridge', written: pack.rules, system: loadSystem(source) }
    : { game: 'poker', written: pack.rules, rules: loadPack(POKER, files) };
}
