import { Refused } from '@tenace/api';
import { isLoopback, jsonApp, listen, refuseStrangers, urlsOf } from '@tenace/http';
import { answerRobotRequest, type Responder } from '@tenace/tasks';
import type { FastifyBaseLogger } from 'fastify';

export interface RobotServiceOptions {
  readonly host: string;
  readonly port: number;
  readonly responder: Responder;
  readonly log: FastifyBaseLogger;
}

export interface RobotService {
  readonly url: string;
  close(): Promise<void>;
}

/** Room for a pack of the largest size for each side. */
const BODY_LIMIT = 12_000_000;

/** Stateless: a seat's view in, a move out. */
export async function startRobotService({ host, port, responder, log }: RobotServiceOptions): Promise<RobotService> {
  const app = jsonApp(log);
  // Other machines may know the service by any name, and it holds nothing of anyone's.
  if (isLoopback(host)) app.addHook('onRequest', refuseStrangers(host));

  app.get('/health', async () => ({ status: 'ok' }));

  app.post('/move', { bodyLimit: BODY_LIMIT }, (request, reply) => {
    const unwanted = new AbortController();
    reply.raw.once('close', () => unwanted.abort(new Refused('hung-up', 'The caller stopped waiting.')));
    return answerRobotRequest(request.body, responder, unwanted.signal);
  });

  app.setNotFoundHandler(() => {
    throw new Refused('no-such-route', 'The routes are POST /move and GET /health.');
  });

  const { local, network } = urlsOf(host, await listen(app, host, port));
  return { url: network[0] ?? local, close: () => app.close() };
}
