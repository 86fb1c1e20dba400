import { DEFAULT_SYSTEM, DEFAULT_SYSTEM_NAME } from '@tenace/bidding';

/** What the player reads for a built-in system. */
export const builtInName = (id: string = DEFAULT_SYSTEM): string => (id === DEFAULT_SYSTEM ? DEFAULT_SYSTEM_NAME : id);
