import { BUILT_IN_FILES, withEdition } from '@tenace/bidding/edition';
import { DEFAULT_SYSTEM } from '@tenace/domain';
import type { PackFiles } from '@tenace/rules';
import type { NamedSystem } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import type { Packs, PinnedSystem } from '../ports/store.ts';
import { hexDigest } from '../shared/digest.ts';

export interface PackText {
  readonly hash: string;
  readonly text: string;
}

export function packTextOf(files: PackFiles): PackText {
  const text = JSON.stringify(files);
  return { hash: hexDigest(text), text };
}

let current: PackText | undefined;

/** The built-in files as this release has them. */
function currentEdition(): PackText {
  current ??= packTextOf(BUILT_IN_FILES);
  return current;
}

/** Keeps the text of each system that a game was played with, once, so that neither an edit nor a new release changes its explanations. */
export class PinnedSystems {
  readonly #packs: Packs;
  readonly #files: LRUCache<string, PackFiles> = new LRUCache({ max: 64, fetchMethod: (hash) => this.#read(hash) });

  constructor(packs: Packs) {
    this.#packs = packs;
  }

  async pin({ name, source }: NamedSystem): Promise<PinnedSystem> {
    const edition = await this.#keep(currentEdition());
    if (typeof source === 'string') return { name, own: null, base: source, edition };
    return { name, own: await this.#keep(packTextOf(source)), edition };
  }

  async unpin({ name, own, base = DEFAULT_SYSTEM, edition }: PinnedSystem): Promise<NamedSystem> {
    const source = own === null ? base : await this.#files.forceFetch(own);
    if (edition === currentEdition().hash) return { name, source };
    return { name, source: withEdition(source, await this.#files.forceFetch(edition)) };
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
