import type { PlayState } from '@tenace/api';
import { isUserTurn } from '@tenace/domain';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSettings } from '../settings/settings.ts';
import { boardAfter, isReading, movesOf, openReplay, type Replay, reconcile, showNextMove } from './replay.ts';

/** Follows the state at the person's tempo. The function that it also gives ends a pause. */
export function useReplay(state: PlayState): [Replay, () => void] {
  const { tempo, trickPause } = useSettings();
  const [stored, setReplay] = useState(() => openReplay(state));
  const replay = reconcile(stored, state);
  if (replay !== stored) setReplay(replay);

  const reading = isReading(replay, state);

  // The beat runs from the last move shown, so a robot that took long to think does not wait again.
  const [beatAfter, setBeatAfter] = useState<Replay | null>(null);
  useEffect(() => {
    const wait = replay.pause === null ? tempo : replay.pause === 'trick' ? trickPause : -1;
    if (wait < 0 || reading) return undefined;
    const timer = setTimeout(() => (replay.pause ? setReplay({ ...replay, pause: null }) : setBeatAfter(replay)), wait);
    return () => clearTimeout(timer);
  }, [replay, reading, tempo, trickPause]);

  const behind = replay.pause === null && replay.shown.length < movesOf(state).length;
  const due = behind && (beatAfter === replay || isUserTurn(boardAfter(state, replay.shown.length)));
  const step = useEffectEvent((from: Replay): void => setReplay(showNextMove(from, state)));
  useEffect(() => {
    if (due) step(replay);
  }, [due, replay]);

  return [replay, () => setReplay({ ...replay, pause: null, isRead: true })];
}
