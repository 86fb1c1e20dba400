import type { Count } from '@tenace/api';
import { type ReactNode, useState } from 'react';
import { useReply } from '../api/useReply.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { CountAccount } from './CountAccount.tsx';
import { CountQuestions } from './CountQuestions.tsx';
import { useCounting } from './useCounting.ts';
import './CountPanel.css';

interface Counted {
  readonly count: Count | undefined;
  /** It was made at the card that is now on the screen. */
  readonly isCurrent: boolean;
  readonly error: string | undefined;
}

/** It is made afresh at each of the person's turns, and the last one stands meanwhile. */
function useCount(): Counted {
  const { state, scene } = useTable();
  const { game_id, version } = state;
  const mayAsk = scene.deciding && !state.script?.is_question_open;
  const { reply, error } = useReply('countHands', mayAsk ? { game_id, version } : null);
  const [last, setLast] = useState(reply);
  if (reply && reply !== last) setLast(reply);
  const isTakenBack = last?.played.some((card, index) => card !== scene.played[index]);
  return {
    count: isTakenBack ? undefined : last?.count,
    isCurrent: reply !== undefined,
    error: error?.code === 'stale-version' ? undefined : error?.message,
  };
}

const VIEWS = ['Certain', 'Likely', 'Ask me'] as const;
type View = (typeof VIEWS)[number];

/** The counting coach. It has a place of its own beside the felt, so it covers no card. */
export default function CountPanel(): ReactNode {
  const { state, scene } = useTable();
  const [, setOpen] = useCounting(state);
  const { countAsks } = useSettings();
  const [told, setTold] = useState<View>('Certain');
  const view = countAsks ? 'Ask me' : told;
  const { count, isCurrent, error } = useCount();
  const waiting = scene.deciding && !state.script?.is_question_open ? 'Counting…' : 'Wait for your turn.';

  function show(next: View): void {
    if (next !== 'Ask me') setTold(next);
    if ((next === 'Ask me') !== countAsks) changeSettings({ countAsks: !countAsks });
  }

  return (
    <section className="count paper" aria-label="Count">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long count scrolls, by the keys too */}
      <div className="count-body" key={view} tabIndex={0}>
        {error ? <p role="alert">{error}</p> : !(countAsks ? isCurrent : count) && <p className="quiet">{waiting}</p>}
        {view === 'Certain' && count && <CountAccount title="Certain" isCurrent={isCurrent} account={count.certain} />}
        {view === 'Likely' && count && (
          <CountAccount title="The auction suggests" isCurrent={isCurrent} account={count.suggested} />
        )}
        {countAsks && <CountQuestions questions={isCurrent ? count?.questions : undefined} turn={state.version} />}
      </div>
      <LateTapGuard className="count-actions">
        {[1, 2].map((steps) => {
          const other = VIEWS[(VIEWS.indexOf(view) + steps) % VIEWS.length] as View;
          return (
            <Button key={steps} onClick={() => show(other)}>
              {other}
            </Button>
          );
        })}
        <Button onClick={() => setOpen(false)}>Close</Button>
      </LateTapGuard>
    </section>
  );
}
