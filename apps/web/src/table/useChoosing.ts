import { type Call, type Card, isBid, type Level, levelOf } from '@tenace/domain';
import { useState } from 'react';
import type { Game } from '../api/useGame.ts';
import { useSettings } from '../settings/settings.ts';
import { useKeys } from '../ui/useKeys.ts';
import { type Draft, typeCall, typeCard } from './keys.ts';
import type { Scene } from './scene.ts';

export interface Choosing extends Draft {
  readonly chooseLevel: (level: Level) => void;
  /** Selects a call, or makes it if it is selected already. */
  readonly chooseCall: (call: Call) => void;
  /** Raises a card, or plays it if it is raised already. Only a finger always needs both steps. */
  readonly chooseCard: (card: Card, byFinger: boolean) => void;
  readonly cancel: () => void;
}

/** The person's way to a call or a card, by tap, click or key. A draft lasts for one version of the game. */
export function useChoosing(scene: Scene, version: number, send: Game['send']): Choosing {
  const { raiseFirst } = useSettings();
  const [kept, keep] = useState<{ readonly version: number; readonly draft: Draft }>();
  const draft = kept?.version === version ? kept.draft : {};
  const setDraft = (next: Draft): void => keep({ version, draft: next });

  function chooseCall(call: Call): void {
    if (call === draft.call) send('makeCall', { call });
    else setDraft({ level: isBid(call) ? levelOf(call) : draft.level, call });
  }

  function chooseCard(card: Card, byFinger: boolean): void {
    if (card !== draft.card && (byFinger || raiseFirst)) setDraft({ card });
    else if (scene.turn) send('playCard', { position: scene.turn, card });
  }

  useKeys((key) => {
    if (!scene.deciding) return false;
    if (key === 'Enter') {
      if (draft.call) chooseCall(draft.call);
      if (draft.card) chooseCard(draft.card, false);
      return true;
    }
    const typed =
      scene.phase === 'bidding' ? typeCall(draft, key, scene.legalCalls) : typeCard(draft, key, scene.legalCards);
    const next = key === 'Escape' ? {} : typed;
    if (next?.card) chooseCard(next.card, false);
    else if (next) setDraft(next);
    return next !== null;
  });

  return { ...draft, chooseLevel: (level) => setDraft({ level }), chooseCall, chooseCard, cancel: () => setDraft({}) };
}
