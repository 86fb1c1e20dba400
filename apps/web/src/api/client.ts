import type { Client } from '@tenace/api/client';
import { HOST } from '#host';

/** The page's one way to the application, wherever that runs. */
export const client: Client = HOST.client;
