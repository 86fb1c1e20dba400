import type { CourseName } from '@tenace/lessons';
import type { WrittenLesson } from '../written.ts';
import { DEFENCE } from './defence.ts';
import { ESTABLISHING } from './establishing.ts';
import { FINESSES } from './finesses.ts';
import { HOLD_UPS } from './hold-ups.ts';
import { LEADS } from './leads.ts';
import { NOTRUMP } from './notrump.ts';
import { OPENING } from './opening.ts';
import { RESPONDING } from './responding.ts';
import { STAYMAN } from './stayman.ts';
import { TRANSFERS } from './transfers.ts';
import { TRICKS } from './tricks.ts';
import { TRUMPS } from './trumps.ts';

export const WRITTEN: Record<CourseName, WrittenLesson> = {
  tricks: TRICKS,
  opening: OPENING,
  trumps: TRUMPS,
  responding: RESPONDING,
  establishing: ESTABLISHING,
  notrump: NOTRUMP,
  leads: LEADS,
  stayman: STAYMAN,
  finesses: FINESSES,
  transfers: TRANSFERS,
  'hold-ups': HOLD_UPS,
  defence: DEFENCE,
};
