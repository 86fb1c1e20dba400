import { createHash } from 'node:crypto';
import { BUILT_IN_SYSTEMS, DEFAULT_SYSTEM, withEdition } from '@tenace/bidding';
import type { PackFiles } from '@tenace/rules';
import type { NamedSystem } from '@tenace/table';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.ts';

/** A system as a game's settings store it, by the hashes of its packs. */
export interface PinnedSystem {
  readonly name: string;
  /** The player's own files, if any. */
  readonly own: string | null;
  /** The built-in system as it was when the game began. */
  readonly edition: string;
}

const BUILT_IN = BUILT_IN_SYSTEMS.get(DEFAULT_SYSTEM) as PackFiles;

/** Keeps the text of each system that a game was played with, once, so that neither an edit nor a new release changes its explanations. */
export class PackStore {
  readonly #db: Database;
  readonly #texts: LRUCache<string, PackFiles> = new LRUCache({ max: 64, fetchMethod: (hash) => this.#read(hash) });
  #edition: string | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  async pin({ name, source }: NamedSystem): Promise<PinnedSystem> {
    return {
      name,
      own: typeof source === 'string' ? null : await this.#keep(source),
      edition: await this.#currentEdition(),
    };
  }

  async unpin({ name, own, edition }: PinnedSystem): Promise<NamedSystem> {
    const source = own === null ? DEFAULT_SYSTEM : await this.#texts.forceFetch(own);
    if (edition === (await this.#currentEdition())) return { name, source };
    return { name, source: withEdition(source, await this.#texts.forceFetch(edition)) };
  }

  async #currentEdition(): Promise<string> {
    this.#edition ??= await this.#keep(BUILT_IN);
    return this.#edition;
  }

  async #keep(pack: PackFiles): Promise<string> {
    const files = JSON.stringify(pack);
    const hash = createHash('sha256').update(files).digest('hex');
    await this.#db
      .insertInto('packs')
      .values({ hash, files })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return hash;
  }

  async #read(hash: string): Promise<PackFiles> {
    const { files } = await this.#db
      .selectFrom('packs')
      .select('files')
      .where('hash', '=', hash)
      .executeTakeFirstOrThrow();
    return JSON.parse(files);
  }
}
