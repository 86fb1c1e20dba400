import { BUILT_IN_SYSTEMS, DEFAULT_SYSTEM, withEdition } from '@tenace/bidding';
import type { PackFiles } from '@tenace/rules';
import type { NamedSystem } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { LRUCache } from 'lru-cache';
import type { Packs, PinnedSystem } from '../ports/store.ts';
import { hexDigest } from '../shared/digest.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';

export interface PackText {
  readonly hash: string;
  readonly text: string;
}

export function packTextOf(files: PackFiles): PackText {
  const text = JSON.stringify(files);
  return { hash: hexDigest(text), text };
}

const editions = new Map<string, PackText>();

/** A built-in system as this release has it. */
function currentEdition(base: string): PackText | undefined {
  const files = BUILT_IN_SYSTEMS.get(base);
  if (files && !editions.has(base)) editions.set(base, packTextOf(files));
  return editions.get(base);
}

/** Keeps the text of each system that a game was played with, once, so that neither an edit nor a new release changes its explanations. */
export class PinnedSystems {
  readonly #packs: Packs;
  readonly #files: LRUCache<string, PackFiles> = new LRUCache({ max: 64, fetchMethod: (hash) => this.#read(hash) });
  /** By a pack's hash, the built-in system that it extends. */
  readonly #bases: LRUCache<string, string, PackFiles>;

  constructor(packs: Packs, threads: TaskRunner) {
    this.#packs = packs;
    this.#bases = new LRUCache({
      max: 1000,
      fetchMethod: (_hash, _stale, { context }) => runWithin(threads, 'baseSystem', context, SYSTEM_ANSWER),
    });
  }

  async pin({ name, source }: NamedSystem): Promise<PinnedSystem> {
    if (typeof source === 'string') return { name, own: null, ...(await this.#pinBase(source)) };
    const own = await this.#keep(packTextOf(source));
    return { name, own, ...(await this.#pinBase(await this.#bases.forceFetch(own, { context: source }))) };
  }

  async unpin({ name, own, base = DEFAULT_SYSTEM, edition }: PinnedSystem): Promise<NamedSystem> {
    const source = own === null ? base : await this.#files.forceFetch(own);
    if (edition === currentEdition(base)?.hash) return { name, source };
    return { name, source: withEdition(source, await this.#files.forceFetch(edition)) };
  }

  async #pinBase(base: string): Promise<Pick<PinnedSystem, 'base' | 'edition'>> {
    return { base, edition: await this.#keep(currentEdition(base) as PackText) };
  }

  async #keep({ hash, text }: PackText): Promise<string> {
    await this.#packs.keep(hash, text);
    return hash;
  }

  async #read(hash: string): Promise<PackFiles> {
    const text = await this.#packs.read(hash);
    if (text === null) throw new Error(`The pack ${hash} is missing from the store.`);
    return JSON.parse(text);
  }
}
