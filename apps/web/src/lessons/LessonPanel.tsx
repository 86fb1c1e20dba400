import type { LessonState } from '@tenace/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { SuitText } from '../bridge/Suit.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { LateTapGuard } from '../ui/LateTapGuard.tsx';
import { useMedia, WIDE } from '../ui/useMedia.ts';
import { entriesOf } from './entries.ts';
import { LessonText } from './LessonText.tsx';
import { useLatestWords } from './useLatestWords.ts';
import './LessonPanel.css';

interface LessonPanelProps {
  readonly script: LessonState;
  readonly name?: string;
  /** Goes after the words. */
  readonly children?: ReactNode;
  /** A button that leaves the board, for one that need not be played out. */
  readonly wayOn?: ReactNode;
}

/** What the lesson says, beside the cards. Where new words do not fit their strip, it opens over the felt. */
export default function LessonPanel({ script, name = 'Lesson', children, wayOn }: LessonPanelProps): ReactNode {
  const { state, scene, send, goOn } = useTable();
  const wide = useMedia(WIDE);
  const entries = entriesOf(script, scene);
  const last = entries.at(-1);
  const { words, isOpen, open, close } = useLatestWords(
    entries.map(({ key }) => key),
    script.is_question_open,
  );

  const undos = entries.findLast((entry) => entry.undos)?.undos ?? 0;

  async function tryAgain(): Promise<void> {
    let now = await send('undo', {});
    for (let count = 1; now && count < undos; count++)
      now = await client.call('undo', { game_id: now.game_id, version: now.version }).catch(() => null);
  }

  function readOn(): void {
    close();
    goOn();
  }

  const isAside = undos > 0 || Boolean(wayOn);
  const maySkip =
    !wayOn && scene.phase === 'play' && scene.deciding && !script.has_more && undos === 0 && (wide || isOpen);
  return (
    <div className="lesson-panel paper" data-open={isOpen && !wide}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, by the keys too */}
      <section ref={words} className="lesson-words" aria-label={name} aria-live="polite" tabIndex={0}>
        {entries.map(({ key, kind, heading, text }) => (
          <div key={key} data-kind={kind}>
            {heading && (
              <b>
                <SuitText text={heading} />
              </b>
            )}
            <LessonText text={text} />
          </div>
        ))}
        {!last && <p className="quiet">{state.lesson?.title}</p>}
        {children}
      </section>
      <LateTapGuard key={last?.key} className="lesson-actions">
        {state.lesson?.editor && (
          <Link href={state.lesson.editor} className="button button-plain" aria-label="Back to the editor">
            Editor
          </Link>
        )}
        {undos > 0 && (!wayOn || wide || isOpen) && <Button onClick={tryAgain}>Try again</Button>}
        {maySkip && <Button onClick={() => send('finishBoard', {})}>Skip the play</Button>}
        {scene.reading ? (
          <Button kind={isAside ? 'plain' : 'primary'} onClick={readOn}>
            {isAside ? 'Play on' : 'Go on'}
          </Button>
        ) : (
          !wide && (
            <Button aria-expanded={isOpen} onClick={isOpen ? close : open}>
              {isOpen ? 'See the table' : 'Read'}
            </Button>
          )
        )}
        {wayOn}
      </LateTapGuard>
    </div>
  );
}
