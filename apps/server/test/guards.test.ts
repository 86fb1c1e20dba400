import { get } from 'node:http';
import { hostname } from 'node:os';
import { isOwnName, urlsOf } from '@tenace/http';
import { afterAll, expect, it } from 'vitest';
import { testServer } from './test-server.ts';

const server = await testServer();
afterAll(() => server.close());

/** `fetch` would not send these headers as given. The request itself always goes to the test's own server. */
const statusWith = (headers) =>
  new Promise((resolve, reject) =>
    get(`${server.url}/api/games`, { headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    ),
  );

it.each([
  [{ host: 'localhost:80' }, 200],
  [{ host: 'localhost:8000', origin: 'http://localhost:8000' }, 200],
  [{ host: 'other.example' }, 403],
  [{ host: 'localhost.other.example' }, 403],
  [{ host: 'other.example@localhost' }, 403],
  [{ origin: 'http://other.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ host: 'localhost:8000', origin: 'http://localhost:9000' }, 403],
])('answers %j with %i', async (headers, status) => {
  expect(await statusWith(headers)).toBe(status);
});

it("answers to the machine's name only when other devices are let in", () => {
  expect(isOwnName(`${hostname().toLowerCase()}.local`, '0.0.0.0')).toBe(true);
  expect(isOwnName(`${hostname().toLowerCase()}.local`, '127.0.0.1')).toBe(false);
  expect(isOwnName('other.example', '0.0.0.0')).toBe(false);
});

it('offers a tablet no loopback address', () => {
  expect(urlsOf('::1', 80)).toEqual({ local: 'http://[::1]:80', network: [] });
  expect(urlsOf('club.example', 80).network).toEqual(['http://club.example:80']);
});
