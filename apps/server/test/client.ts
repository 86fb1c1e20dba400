import { randomItem } from '@tenace/domain';

/** A program that keeps its cookie, and every body that it was sent. */
export function clientOf(url: string) {
  const client = {
    url,
    cookie: '',
    bodies: [],

    async send(path, init = {}) {
      const response = await fetch(`${client.url}/api/${path}`, {
        ...init,
        headers: { cookie: client.cookie, ...init.headers },
      });
      const given = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
      client.cookie = given.join('; ') || client.cookie;
      const body = await response.json();
      client.bodies.push(body);
      return { status: response.status, headers: response.headers, body };
    },

    get: (route, query = {}) => client.send(`${route}?${new URLSearchParams(query)}`),

    post: (route, body = {}) =>
      client.send(route, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),

    async saveGames() {
      const response = await fetch(`${client.url}/api/save-games`, {
        method: 'POST',
        headers: { cookie: client.cookie },
      });
      return new Uint8Array(await response.arrayBuffer());
    },

    openGames: (body, type = 'application/octet-stream') =>
      client.send('open-games', { method: 'POST', headers: { 'content-type': type }, body }),

    /** Posts to a route that takes the game's id and version. */
    act: (route, { game_id, version }, rest = {}) => client.post(route, { game_id, version, ...rest }),

    state: async ({ game_id }) => (await client.get('get-play-state', { game_id })).body,

    /** The state once the robots have moved. */
    async settle(start) {
      let state = start;
      while (!state.is_user_turn && state.phase !== 'finished') {
        const reply = await client.act('get-ai-play', state, { position: state.next_to_play });
        // The auction may have ended meanwhile, and made partner's seat the person's.
        if (reply.status === 403) state = await client.state(state);
        else state = accepted(reply);
      }
      return state;
    },

    start: async (options = {}) => client.settle(accepted(await client.post('games', options))),

    /** Passes, or plays a card. Gives the state that acknowledges the move. */
    async move(state, random = () => 0) {
      if (state.phase === 'bidding') return accepted(await client.act('make-call', state, { call: 'Pass' }));
      const card = randomItem(state.legal_cards, random);
      return accepted(await client.act('play-card', state, { position: state.next_to_play, card }));
    },

    async playOut(start, random = () => 0) {
      let state = await client.settle(start);
      while (state.phase !== 'finished') state = await client.settle(await client.move(state, random));
      return state;
    },

    /** Collects the game's events until `close` is called. */
    async listen({ game_id }) {
      const controller = new AbortController();
      const response = await fetch(`${client.url}/api/events?game_id=${game_id}`, {
        headers: { cookie: client.cookie },
        signal: controller.signal,
      });
      let text = '';
      const reading = (async () => {
        for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
      })().catch(() => {});
      return {
        headers: response.headers,
        states: () => [...text.matchAll(/^data: (.*)\n/gm)].map(([, json]) => JSON.parse(json)),
        close() {
          controller.abort();
          return reading;
        },
      };
    },
  };
  return client;
}

export function accepted({ status, body }) {
  if (status !== 200) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
  return body;
}
