import type { PlayState } from '@tenace/api';
import { useTabState } from '../storage/useTabState.ts';

/** Whether the counting coach is open. It stays so until the board ends, or for one turn where it hides a lesson. */
export function useCounting({
  game_id,
  board,
  assisted,
  script,
  played,
}: PlayState): [boolean, (isOpen: boolean) => void] {
  const [openOn, setOpenOn] = useTabState('counting', '');
  const here = [game_id, board, script && played.length].join();
  return [assisted && openOn === here, (isOpen) => setOpenOn(isOpen ? here : '')];
}
