import type { Training } from '@tenace/api';
import { type Asked, useReply } from '../api/useReply.ts';
import { useChosenSystems } from '../systems/choice/system-choice.ts';
import { useToday } from './today.ts';

export function useTraining(): Asked<Training> {
  return useReply('training', { day: useToday(), system: useChosenSystems().ours });
}
