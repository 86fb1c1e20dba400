import { type BiddingSystem, BRIDGE, baseOf, loadSystem, packOn } from '@tenace/bidding';
import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { builtInSystem, InputError, quoted } from '@tenace/domain';
import { POKER, POKER_PACK } from '@tenace/poker';
import { gatherPack, loadPack, type PackFields, type PackFiles, type PackSource, type RuleSet } from '@tenace/rules';

/** A loaded pack of either game. `written` holds the rules that its own files give, by id, with their places. A built-in system has no `own` files. */
export type OpenPack = { readonly written: PackFields } & (
  | { readonly game: 'poker'; readonly rules: RuleSet }
  | { readonly game: 'bridge'; readonly system: BiddingSystem; readonly own?: PackSource }
);

/** A pack need not name its game: only a bidding system extends another, or has rules for auctions and calls. */
function isBridge({ files, rules }: PackSource): boolean {
  const named = [...files.values()].map((file) => file.field('game')).find(Boolean);
  if (named) return named.word('game', [BRIDGE.name, POKER.name]) === BRIDGE.name;
  return (
    [...files.values()].some((file) => file.field('extends') ?? file.field('with') ?? file.field('without')) ||
    [...rules.values()].some((rule) => rule.field('call') ?? rule.field('auction'))
  );
}

function openBuiltIn(name: string): OpenPack {
  if (name === POKER.name) return openPack(POKER_PACK);
  if (!builtInSystem(name)) throw new InputError(`There is no built-in pack ${quoted(name)}.`);
  const system = loadSystem(name);
  const inUse = new Set(system.rules.map(({ outcome }) => outcome.source));
  const files = [...baseOf(gatherPack(packOn(name))).base.files.keys()];
  const rules = files.flatMap((file) => [...gatherPack({ [file]: BUILT_IN_FILES[file] as string }).rules]);
  return {
    game: 'bridge',
    written: new Map(rules.filter(([id, rule]) => inUse.has(id) && rule.field('call'))),
    system,
  };
}

/** A built-in name, or a pack's files. Throws a PackError that gives the place of the first fault. */
export function openPack(source: string | PackFiles): OpenPack {
  if (typeof source === 'string') return openBuiltIn(source);
  const pack = gatherPack(source);
  return isBridge(pack)
    ? { game: 'bridge', written: pack.rules, own: pack, system: loadSystem(source) }
    : { game: 'poker', written: pack.rules, rules: loadPack(POKER, source) };
}
