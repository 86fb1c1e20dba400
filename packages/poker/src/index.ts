import type { Game, PackFiles } from '@tenace/rules';
import { PACKS } from '../generated/packs.ts';
import { FACTS } from './facts.ts';
import { LEAF_KINDS } from './leaves.ts';

export { parsePokerHand, pokerContext } from './facts.ts';
export { sampleHands } from './sample-hands.ts';

export const POKER: Game = { name: 'poker', facts: FACTS, leafKinds: LEAF_KINDS };

export const POKER_PACK: PackFiles = PACKS.poker as PackFiles;
