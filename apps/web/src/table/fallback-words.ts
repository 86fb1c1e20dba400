import type { PlayState } from '@tenace/api';
import { FALLBACKS, type Fallback } from '@tenace/domain';
import { counted, LEVEL_NAMES } from '../bridge/words.ts';

const HOW: Readonly<Record<Fallback, string>> = { baseline: `by a ${LEVEL_NAMES.baseline}`, random: 'at random' };

/** As in "2 robot moves made by a Beginner". Empty when every robot made its own. */
export const fallbackWords = ({ fallback_moves }: Pick<PlayState, 'fallback_moves'>): string =>
  FALLBACKS.flatMap((fallback) => {
    const count = fallback_moves.filter(({ by }) => by === fallback).length;
    return count > 0 ? `${counted(count, 'robot move')} made ${HOW[fallback]}` : [];
  }).join(', and ');
