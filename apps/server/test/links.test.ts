import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqlStore } from '@tenace/store-sql';
import { pino } from 'pino';
import { beforeAll, describe, expect, it } from 'vitest';
import { freshDatabase, noPostgres } from '../../../test/postgres/index.ts';
import { findPlayers, openDatabase, reissueLink } from '../src/index.ts';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

const tokenIn = (link) => new URL(link).hash.slice(1);
const open = (client, link, games_here) => client.post('open-link', { token: tokenIn(link), games_here });
const gamesOf = async (client) => (await client.get('games')).body.games.map(({ game_id }) => game_id).sort();

describe.each(noPostgres ? ['SQLite'] : ['SQLite', 'PostgreSQL'])('on %s', (kind) => {
  const logged = [];
  let [server, db] = [];
  beforeAll(async () => {
    const place = {
      dataFolder: mkdtempSync(join(tmpdir(), 'tenace-')),
      databaseUrl: kind === 'SQLite' ? undefined : await freshDatabase(),
    };
    server = await testServer(undefined, {
      ...place,
      log: pino({ level: 'debug' }, { write: (line) => logged.push(line) }),
    });
    db = await openDatabase(place);
    return async () => {
      await db.destroy();
      await server.close();
      rmSync(place.dataFolder, { recursive: true });
    };
  });

  const reissue = async (who) => (await reissueLink(db, who, new URL(server.url))).link;

  async function player(name) {
    const client = clientOf(server.url);
    const game = await client.start();
    const { link } = accepted(await client.post('player', { name }));
    return { client, game, link };
  }

  it('restores a player on another device, and the first plays on', async () => {
    const { client, game, link } = await player('Ann');
    expect(link).toMatch(new RegExp(`^${server.url}/player#[\\w-]{43}$`));
    expect((await client.post('player')).body).toEqual({ name: 'Ann', games: 1, systems: 0, link });
    const tablet = clientOf(server.url);
    expect(accepted(await open(tablet, link))).toMatchObject({ name: 'Ann', games: 1, left: null });
    expect(tablet.cookie).not.toBe(client.cookie);
    const moved = await tablet.settle(await tablet.move(game));
    expect(await client.state(game)).toEqual(moved);
    expect(accepted(await open(client, link)).left).toBeNull();
  });

  it('takes neither a cookie for a link, nor a link for a cookie', async () => {
    const { client, link } = await player();
    const other = clientOf(server.url);
    for (const token of [client.cookie.split('=')[1], tokenIn(link).slice(0, -1), '']) {
      expect(await other.post('open-link', { token })).toMatchObject({ status: 404, body: { code: 'no-such-link' } });
    }
    expect(other.cookie).toBe('');
    other.cookie = `tenace_player=${tokenIn(link)}`;
    expect(await gamesOf(other)).toEqual([]);
  });

  it('asks whose the games on a device are, and changes nothing until it is told', async () => {
    const [here, there] = [await player('Here'), await player('There')];
    expect(await open(here.client, there.link)).toMatchObject({
      status: 409,
      body: { code: 'games-here', here: { name: 'Here', games: 1 }, linked: { name: 'There', games: 1 } },
    });
    expect(await gamesOf(here.client)).toEqual([here.game.game_id]);
  });

  it("joins two players' games, systems, name, devices and links", async () => {
    const [here, there] = [await player('Joined'), await player()];
    const [{ id }] = await findPlayers(db, 'Joined');
    await sqlStore(db).systems.create(id, {
      system_id: 'mine',
      name: 'Mine',
      files: {},
      version: 1,
      updated_at: '',
      earlier: [],
    });
    const phone = clientOf(server.url);
    await open(phone, here.link);
    expect(accepted(await open(here.client, there.link, 'join'))).toMatchObject({
      name: 'Joined',
      games: 2,
      systems: 1,
    });
    const later = clientOf(server.url);
    accepted(await open(later, here.link));
    for (const client of [here.client, there.client, phone, later]) {
      expect(await gamesOf(client)).toEqual([here.game.game_id, there.game.game_id].sort());
    }
    // This game is still in memory under its first owner.
    expect((await there.client.move(here.game)).version).toBe(here.game.version + 1);
    expect((await (await player()).client.get('get-play-state', { game_id: here.game.game_id })).status).toBe(404);
    expect(await findPlayers(db, 'Joined')).toHaveLength(1);
  });

  it('keeps two players apart, and gives the way back', async () => {
    const [here, there] = [await player('Left'), await player()];
    const { left } = accepted(await open(here.client, there.link, 'leave'));
    expect(left).toMatchObject({ name: 'Left', games: 1 });
    for (const client of [here.client, there.client]) expect(await gamesOf(client)).toEqual([there.game.game_id]);
    // The device has kept nothing but its cookies.
    expect(accepted(await here.client.post('player')).others).toEqual([left]);
    expect(accepted(await there.client.post('player')).others).toBeUndefined();
    expect(accepted(await open(here.client, left.link, 'leave')).others).toMatchObject([{ name: null, games: 1 }]);
    expect(await gamesOf(here.client)).toEqual([here.game.game_id]);
    await there.client.post('player', { new_link: true });
    expect(accepted(await here.client.post('player')).others).toBeUndefined();
  });

  it('takes over the links that the page of the first release kept', async () => {
    const [here, left] = [await player(), await player('Kept')];
    const { headers } = await here.client.post('player', { others: [tokenIn(left.link), 'no; token'] });
    expect(headers.getSetCookie()[1]).toMatch(/^tenace_others=[\w-]{43}; Max-Age=\d+; Path=\/; HttpOnly/);
    expect(accepted(await here.client.post('player')).others).toMatchObject([{ name: 'Kept', link: left.link }]);
  });

  it('shuts out old links and other devices when the player makes a new link', async () => {
    const { client, game, link } = await player();
    const stranger = clientOf(server.url);
    const theirs = accepted(await open(stranger, link)).link;
    const fresh = accepted(await client.post('player', { new_link: true })).link;
    for (const old of [link, theirs]) expect((await open(stranger, old)).status).toBe(404);
    expect(await gamesOf(stranger)).toEqual([]);
    accepted(await open(stranger, fresh));
    for (const each of [client, stranger]) expect(await gamesOf(each)).toEqual([game.game_id]);
  });

  it('cancels old links, but no device, when the host reissues one; and the device does not revive them', async () => {
    const { client, game, link } = await player('Zoë Reissued');
    const fresh = await reissue('zoe reissued');
    expect((await client.post('player')).body.link).not.toBe(link);
    const tablet = clientOf(server.url);
    expect((await open(tablet, link)).status).toBe(404);
    accepted(await open(tablet, fresh));
    for (const each of [client, tablet]) expect(await gamesOf(each)).toEqual([game.game_id]);
  });

  it('reissues only for exactly one player', async () => {
    const [first] = [await player('Twin'), await player('twin'), await player('Only One')];
    await expect(reissue('Twin')).rejects.toThrow(/2 players answer to "Twin"/);
    for (const who of ['Only', '', '%']) await expect(reissue(who)).rejects.toThrow(/No player has/);
    accepted(await open(clientOf(server.url), first.link));
    const [{ id }] = await findPlayers(db, 'Only One');
    await player(id);
    expect(accepted(await open(clientOf(server.url), await reissue(id))).name).toBe('Only One');
  });

  it('keeps a name as text, and refuses one that could upset a terminal', async () => {
    const { client } = await player();
    const named = async (name) => client.post('player', { name });
    expect((await named(` <b>O'Neil"; -- `)).body.name).toBe(`<b>O'Neil"; --`);
    for (const bad of ['a\u001b[2Jb', 'a\nb', 'a\u0000b', 'x'.repeat(81), 7])
      expect((await named(bad)).status).toBe(400);
    expect((await named('')).body.name).toBeNull();
  });

  it('puts no token in the log, the metrics or the database', async () => {
    const { client, link } = await player('Secretive');
    const tablet = clientOf(server.url);
    const second = accepted(await open(tablet, link)).link;
    await open(tablet, link, 'not an answer');
    await fetch(`${server.url}/player/${tokenIn(link)}?token=${tokenIn(link)}`);
    const third = await reissue('Secretive');
    await open(tablet, link);
    const tables = ['players', 'player_tokens', 'player_links', 'games'];
    const rows = JSON.stringify(await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())));
    const kept = [...logged, await (await fetch(`${server.url}/metrics`)).text(), rows].join('\n');
    for (const sign of ['"route":"/api/open-link"', 'A private link was opened', 'Secretive']) {
      expect(kept.includes(sign), sign).toBe(true);
    }
    const tokens = [
      ...[link, second, third].map(tokenIn),
      ...[client, tablet].map(({ cookie }) => cookie.split('=')[1]),
    ];
    expect(tokens.filter((token) => kept.includes(token))).toEqual([]);
  });
});
