import type { Client } from '@tenace/api/client';
import { HOST } from '#host';
import { withTimeLimits } from './time-limits.ts';

/** The page's one way to the application, wherever that runs. */
export const client: Client = { watch: HOST.client.watch, call: withTimeLimits(HOST.client.call) };
