import type { PackFiles } from '@tenace/rules';

/** Files in this folder of a pack stand in for the built-in ones. */
export const EDITION = '@edition/';

/** A pack that is a built-in system and nothing more. */
export const packOn = (system: string): PackFiles => ({ 'system.yaml': `format: 1\nextends: ${system}\n` });
