import { Unavailable } from '@tenace/app/store';

const SENTENCES = {
  'disk-full': "The server's disk is full, so nothing can be saved. Your game is safe, and goes on once there is room.",
  'database-away': 'The server cannot use its database just now. Your game is safe. Please try again in a moment.',
  'database-damaged':
    "The server's database is damaged. Whoever runs it must bring back a backup, with tenace restore.",
} as const;

/** `reason` is for the host, as a clause. */
export const unavailable = (trouble: keyof typeof SENTENCES, reason: string): Unavailable =>
  new Unavailable(trouble, SENTENCES[trouble], reason);

export type TroubleListener = (error: Unavailable) => void;
