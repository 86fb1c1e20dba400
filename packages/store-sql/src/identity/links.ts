import type { Database } from '../database/schema.ts';
import { derivedToken, hashOf, newToken } from './tokens.ts';

/** Gives the issue. As a write it also locks the player, so that no link is added while the others are cancelled. */
async function raiseIssue(db: Database, player: string, by: 0 | 1): Promise<number> {
  const { link_issue } = await db
    .updateTable('players')
    .set((row) => ({ link_issue: row('link_issue', '+', by) }))
    .where('id', '=', player)
    .returning('link_issue')
    .executeTakeFirstOrThrow();
  return link_issue;
}

async function cancelLinks(db: Database, player: string): Promise<void> {
  await raiseIssue(db, player, 1);
  await db.deleteFrom('player_links').where('player_id', '=', player).execute();
}

async function addLink(db: Database, player: string, token: string): Promise<string> {
  await db
    .insertInto('player_links')
    .values({ hash: hashOf(token), player_id: player })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return token;
}

/** The tokens of the players' private links. Only their hashes are stored. */
export class LinkStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async ownerOf(token: string): Promise<string | null> {
    const row = await this.#db
      .selectFrom('player_links')
      .select('player_id')
      .where('hash', '=', hashOf(token))
      .executeTakeFirst();
    return row?.player_id ?? null;
  }

  /** It follows from the device's own token, so the device is shown the same link each time though none is kept. */
  shownOn(device: string, player: string): Promise<string> {
    return this.#db.transaction().execute(async (db) => {
      const issue = await raiseIssue(db, player, 0);
      return addLink(db, player, derivedToken(device, `link ${player} ${issue}`));
    });
  }

  /** A new token in place of all the player's others. Their devices stay theirs. */
  reissue(player: string): Promise<string> {
    return this.#db.transaction().execute(async (db) => {
      await cancelLinks(db, player);
      return addLink(db, player, newToken());
    });
  }

  /** Leaves this device as the only way to the player's games. */
  shutOutAllBut(device: string, player: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await cancelLinks(db, player);
      await db
        .deleteFrom('player_tokens')
        .where('player_id', '=', player)
        .where('hash', '!=', hashOf(device))
        .execute();
    });
  }
}
